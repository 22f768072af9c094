"""Profiles, backups and exports."""
