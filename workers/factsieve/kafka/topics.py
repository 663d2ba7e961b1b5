"""Creates the topics that are missing, and checks those that are there. It changes none."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager

from aiokafka.admin import AIOKafkaAdminClient, NewTopic
from aiokafka.admin.config_resource import ConfigResource, ConfigResourceType
from aiokafka.errors import KafkaError, NoError, TopicAlreadyExistsError, for_code

from factsieve.kafka.connection import Unreachable, connection_options, reaching
from factsieve.logs import log
from factsieve.settings import Settings
from factsieve.settings.service import Kafka

LARGEST_RECORD = 100_000_000
"""A broker's default limit on a request, so no record is larger."""

_HOSTED_LIMIT = 8 * 1024 * 1024
"""The largest `max.message.bytes` that every Confluent Cloud cluster allows."""
_BATCH_MARGIN = 65_536
_APPEARS_WITHIN_S, _RETRY_S = 5, 0.1


@asynccontextmanager
async def admin_client(kafka: Kafka) -> AsyncIterator[AIOKafkaAdminClient]:
    admin = AIOKafkaAdminClient(**connection_options(kafka))
    try:
        async with reaching(kafka):
            await admin.start()
            await admin.describe_topics([])  # only now does a refused token show
        yield admin
    finally:
        await admin.close()


def new_topic(kafka: Kafka, name: str, configs: dict[str, str] | None = None) -> NewTopic:
    topic = NewTopic(name, kafka.partitions, 1, topic_configs=configs)
    # aiokafka's constructor refuses -1, which brokers take as their default (KIP-464).
    topic.replication_factor = kafka.replication_factor
    return topic


def largest_dead_letter(settings: Settings) -> int:
    """A larger record is never held in memory."""
    return max(settings.limits.event_bytes + 2 * _BATCH_MARGIN, _HOSTED_LIMIT)


def event_topics(settings: Settings) -> list[NewTopic]:
    """The topics that events and verdicts pass through, sized for the records that they take."""
    kafka, names = settings.kafka, settings.kafka.topics

    def topic(name: str, size: int, **more: str) -> NewTopic:
        configs = {"max.message.bytes": str(size), "cleanup.policy": "delete"}
        return new_topic(kafka, name, configs | more)

    # Verdicts are ordered by their events' timestamps, and publishers' clocks differ.
    stamped = {"message.timestamp.type": "LogAppendTime"}
    return [
        topic(names.outputs, settings.limits.event_bytes + _BATCH_MARGIN, **stamped),
        topic(names.signals, settings.limits.event_bytes + _BATCH_MARGIN, **stamped),
        topic(names.verdicts, kafka.max_verdict_bytes + _BATCH_MARGIN),
        topic(names.dead_letter, largest_dead_letter(settings)),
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


async def count_partitions(admin: AIOKafkaAdminClient, *names: str) -> dict[str, int]:
    """Of topics that should be there, or be about to. Call it before any client names them.

    Asking a broker for a topic by name may create it, with none of the settings that it needs.
    """
    # That is the only way to make one on librdkafka's mock cluster.
    mock = ((await admin.describe_cluster()).get("cluster_id") or "").startswith("mockCluster")
    give_up = time.monotonic() + _APPEARS_WITHIN_S
    while True:
        described = await admin.describe_topics(list(names) if mock else None)
        counts = {topic["topic"]: len(topic["partitions"]) for topic in described}
        if not (missing := [name for name in names if not counts.get(name)]):
            return {name: counts[name] for name in names}
        if time.monotonic() > give_up:
            raise Unreachable(
                f"Kafka has no topic {' or '.join(missing)} that this user may see: "
                "create it, or allow that and set kafka.create_topics"
            )
        await asyncio.sleep(_RETRY_S)


async def check_topics(admin: AIOKafkaAdminClient, topics: list[NewTopic]) -> dict[str, int]:
    """Logs each property that does harm as it is, and counts them for each topic."""
    wanted = {topic.name: topic.topic_configs for topic in topics}
    try:
        resources = [ConfigResource(ConfigResourceType.TOPIC, name) for name in wanted]
        responses = await admin.describe_configs(resources)
    except KafkaError as error:
        log.warning("topics_not_checked", topics=list(wanted), cause=type(error).__name__)
        return {}
    counts = {}
    for code, _, _, name, entries in (each for reply in responses for each in reply.resources):
        if code:
            log.warning("topics_not_checked", topics=[name], cause=for_code(code).__name__)
            continue
        actual = {entry[0]: entry[1] for entry in entries}
        faults = dict(_faults(wanted[name], actual))
        for key, harm in faults.items():
            has, fix = f"{key}={actual[key]}", f"{key}={wanted[name][key]}"
            log.error("topic_misconfigured", topic=name, has=has, needs=fix, harm=harm)
        counts[name] = len(faults)
    return counts


def _faults(wanted: Mapping[str, str], actual: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    def less(key: str, margin: int = 0) -> bool:
        return key in wanted and 0 <= int(actual.get(key) or -1) < int(wanted[key]) - margin

    policy = actual.get("cleanup.policy") or wanted["cleanup.policy"]
    if "compact" in policy and "compact" not in wanted["cleanup.policy"]:
        yield "cleanup.policy", "compaction drops records that were not yet read"
    if "delete" in policy:
        for key in filter(less, ("retention.ms", "retention.bytes")):
            yield key, "feedback expires early"
    if less("max.message.bytes", _BATCH_MARGIN):
        yield "max.message.bytes", "large records are refused, shortened or left out"
    if actual.get(key := "message.timestamp.type") == "CreateTime" and key in wanted:
        yield key, "a publisher whose clock is behind can leave a stale verdict standing"
