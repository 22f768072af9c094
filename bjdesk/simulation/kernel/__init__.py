"""The rules stated a second time, for speed. Tests hold this to the engine, cent for cent."""
