"""Creates the topics that are missing."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from aiokafka.admin import AIOKafkaAdminClient, NewTopic
from aiokafka.errors import KafkaError, NoError, TopicAlreadyExistsError, for_code

from factsieve.kafka.connection import connection_options, reaching
from factsieve.logs import log
from factsieve.settings import Settings
from factsieve.settings.service import Kafka

LARGEST_RECORD = 100_000_000
"""A broker's default limit on a request, so no record is larger."""


@asynccontextmanager
async def admin_client(kafka: Kafka) -> AsyncIterator[AIOKafkaAdminClient]:
    admin = AIOKafkaAdminClient(**connection_options(kafka))
    try:
        with reaching(kafka):
            await admin.start()
        yield admin
    finally:
        await admin.close()


def new_topic(kafka: Kafka, name: str, configs: dict[str, str] | None = None) -> NewTopic:
    topic = NewTopic(name, kafka.partitions, 1, topic_configs=configs)
    # aiokafka's constructor refuses -1, which brokers take as their default (KIP-464).
    topic.replication_factor = kafka.replication_factor
    return topic


def event_topics(settings: Settings) -> list[NewTopic]:
    """The topics that events and verdicts pass through, sized for the records that they take."""
    kafka, names = settings.kafka, settings.kafka.topics
    sizes = {
        names.outputs: settings.limits.event_bytes,
        names.signals: settings.limits.event_bytes,
        names.verdicts: kafka.max_verdict_bytes,
        names.dead_letter: LARGEST_RECORD,
    }
    return [
        new_topic(kafka, name, {"max.message.bytes": str(size + 65_536)})
        for name, size in sizes.items()
    ]


async def ensure_topics(
    admin: AIOKafkaAdminClient, kafka: Kafka, topics: Iterable[NewTopic]
) -> None:
    """Creates those of `topics` that are missing. A refusal is logged, as they may yet appear."""
    if not kafka.create_topics:
        return
    existing = set(await admin.list_topics())
    if not (missing := [topic for topic in topics if topic.name not in existing]):
        return
    try:
        response = await admin.create_topics(missing)
    except (KafkaError, AttributeError) as error:
        cause = str(error) if isinstance(error, KafkaError) else "the cluster names no controller"
        log.warning("topics_not_created", topics=[t.name for t in missing], cause=cause)
        return
    for name, code, *detail in response.topic_errors:
        if (fault := for_code(code)) is NoError:
            log.info("topic_created", topic=name)
        elif fault is not TopicAlreadyExistsError:
            log.warning("topics_not_created", topics=[name], cause=f"{fault.__name__} {detail}")
