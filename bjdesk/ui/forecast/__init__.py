"""Would I win?"""
