"""One check a file. Each takes an `Audit`, reads its report, and adds what it finds."""
