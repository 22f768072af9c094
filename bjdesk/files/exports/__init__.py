"""History, statistics, charts and lab results, as CSV and JSON."""
