"""The three file formats, and the one chain of migrations that keeps old files open."""
