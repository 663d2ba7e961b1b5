"""The Kafka edge: nothing outside this package knows of Kafka."""
