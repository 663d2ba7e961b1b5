"""The six verifications. Each gives a `Ruling` for one type of flag."""
