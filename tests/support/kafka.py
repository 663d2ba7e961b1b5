"""A real Apache Kafka for tests and benchmarks, and a plain client of it that is not ours."""

import json
import shutil
import subprocess
import sys
import time
import uuid
from contextlib import closing
from pathlib import Path

from confluent_kafka import Consumer, KafkaException, Producer, TopicPartition
from confluent_kafka.admin import (
    AdminClient,
    AlterConfigOpType,
    ConfigEntry,
    ConfigResource,
    NewTopic,
    OffsetSpec,
)

from deploy.kafka import local

AVAILABLE = bool(shutil.which("java") and shutil.which("mvn"))
TOPICS = ("outputs", "signals", "verdicts", "dead_letter", "feedback")


def wait_until(condition, what, timeout=60):
    """Polls until `condition` gives something true, and returns that."""
    end = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < end, f"timed out waiting for {what}"
        time.sleep(0.05)
    return result


def _properties(configs):
    return {key.replace("_", "."): str(value) for key, value in configs.items()}


class Broker:
    """A node started by `deploy/kafka/local.py`. It can be stopped and started on its data."""

    def __init__(self, folder, *arguments):
        self.folder, self.arguments = Path(folder), arguments
        self.address = f"127.0.0.1:{local.free_port()}"
        self.client = {"bootstrap.servers": self.address, "log_level": 0}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        port = self.address.split(":")[1]
        command = [sys.executable, local.__file__, "--port", port, "--data", self.folder]
        with (self.folder / "kafka.log").open("ab") as log:
            self.process = subprocess.Popen([*command, *self.arguments], stdout=log, stderr=log)
        wait_until(self._answers, "Kafka to start", timeout=300)

    def _answers(self):
        assert self.process.poll() is None, (self.folder / "kafka.log").read_text()[-3000:]
        try:
            return AdminClient(self.client).list_topics(timeout=1).brokers
        except KafkaException:
            return False

    def stop(self):
        self.process.terminate()
        self.process.wait()

    def kill(self):
        self.process.kill()
        self.process.wait()


class Space:
    """Topics and a group of one test's own. Methods take `outputs`, `verdicts` and so on."""

    def __init__(self, broker, partitions=3):
        self.broker, self.partitions = broker, partitions
        self.group = f"t{uuid.uuid4().hex[:10]}"
        self.topics = {name: f"{self.group}.{name.replace('_', '-')}" for name in TOPICS}
        limits = {
            "message.max.bytes": 50_000_000,
            "queue.buffering.max.messages": 1_000_000,
            "queue.buffering.max.kbytes": 2_000_000,
            "linger.ms": 1,
        }
        self.producer = Producer(broker.client | limits)
        self.admin = AdminClient(broker.client)
        self._readers, self._read, self._seen = {}, {}, set()

    def settings(self, **sections):
        """Overrides for `load_settings`, or the content of a settings file."""
        kafka = {
            "bootstrap_servers": self.broker.address,
            "group": self.group,
            "topics": self.topics,
            "partitions": self.partitions,
            "session_timeout_ms": 6000,
        }
        return {"http": {"port": 0}, **sections, "kafka": kafka | sections.get("kafka", {})}

    def create(self, *names, **configs):
        """Creates topics ahead of a worker; `max_message_bytes=…` sets that topic property."""
        config = _properties(configs)
        topics = [NewTopic(self.topics[name], self.partitions, 1, config=config) for name in names]
        for created in self.admin.create_topics(topics).values():
            created.result()

    def configure(self, name, **configs):
        entries = [
            ConfigEntry(key, value, incremental_operation=AlterConfigOpType.SET)
            for key, value in _properties(configs).items()
        ]
        topic = ConfigResource("topic", self.topics[name], incremental_configs=entries)
        self.admin.incremental_alter_configs([topic])[topic].result()

    def publish(self, events, topic="outputs", **options):
        """Publishes dicts, or bytes as they are, and waits for the broker."""
        faults = []
        for event in events:
            plain = isinstance(event, dict)
            value = json.dumps(event, ensure_ascii=False).encode() if plain else event
            keyed = {"key": str(event.get("id"))} if plain else {}
            self.producer.produce(
                self.topics[topic],
                value,
                on_delivery=lambda fault, _: fault and faults.append(fault),
                **keyed | options,
            )
        assert self.producer.flush(120) == 0
        assert not faults, faults[0]

    def ends(self, topic):
        """The next offset of each partition."""
        wanted = {tp: OffsetSpec.latest() for tp in self._partitions(topic)}

        def answer():
            try:
                ends = self.admin.list_offsets(wanted, request_timeout=5).values()
                return [end.result().offset for end in ends]
            except KafkaException:  # after a broker's restart, this client may never recover
                self.admin = AdminClient(self.broker.client)

        return wait_until(answer, f"the end of {topic}")

    def records(self, topic, at_least=0, timeout=60):
        """Every record so far, once there are that many."""
        reader, read = self._reader(topic), self._read.setdefault(topic, [])

        def enough():
            while batch := reader.consume(10_000, 0.02):
                read.extend(message for message in batch if not message.error())
            return len(read) >= at_least and len(read) >= sum(self.ends(topic))

        wait_until(enough, f"{at_least} records on {topic}", timeout)
        return read

    def next_record(self, topic, timeout=60):
        """The next record, the moment that it arrives."""
        record = self._reader(topic).poll(timeout)
        assert record is not None, f"no record on {topic}"
        self._read.setdefault(topic, []).append(record)
        return record

    def verdicts(self, at_least=0, timeout=60):
        return [json.loads(r.value()) for r in self.records("verdicts", at_least, timeout)]

    def commits(self, topic="outputs", group=None):
        """What the group has committed for each partition."""
        with closing(Consumer(self.broker.client | {"group.id": group or self.group})) as asker:
            return asker.committed(self._partitions(topic), 30)

    def lag(self, topic="outputs", group=None):
        """How many records lie beyond the group's commits."""
        return sum(self.ends(topic)) - sum(max(0, c.offset) for c in self.commits(topic, group))

    def _partitions(self, topic, *offset):
        name = self.topics[topic]
        if name not in self._seen:
            wait_until(lambda: name in self.admin.list_topics(timeout=30).topics, name)
            self._seen.add(name)
        return [TopicPartition(name, partition, *offset) for partition in range(self.partitions)]

    def _reader(self, topic):
        if topic not in self._readers:
            options = {"group.id": "reader", "enable.auto.commit": False, "fetch.wait.max.ms": 20}
            self._readers[topic] = Consumer(self.broker.client | options)
            self._readers[topic].assign(self._partitions(topic, 0))
        return self._readers[topic]

    def close(self):
        for reader in self._readers.values():
            reader.close()
