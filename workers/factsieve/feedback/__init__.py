"""Reviews, and what is learnt from them and from outcomes. Nothing here knows of Kafka."""
