#!/usr/bin/env python3
"""Runs one Apache Kafka node on loopback, from its Maven jars. Needs Java 25 and Maven 3.10."""

import argparse
import base64
import hashlib
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

POM = Path(__file__).with_name("pom.xml")
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "factsieve")


def jars() -> Path:
    """The folder of Kafka's jars, fetched on first use."""
    folder = CACHE / f"kafka-{hashlib.sha256(POM.read_bytes()).hexdigest()[:8]}"
    if not folder.exists():
        print("Fetching Apache Kafka with Maven ...", file=sys.stderr)
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            goal = "org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies"
            target = f"-DoutputDirectory={scratch}/jars"
            subprocess.run(["mvn", "-q", "-B", "-f", POM, goal, target], check=True)
            if not folder.exists():
                Path(scratch, "jars").rename(folder)
    return folder


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


def properties(port: int, data: Path, extra: list[str]) -> str:
    """The node's configuration. `{port}` and `{controller}` in `extra` stand for its ports."""
    lines = [
        "process.roles=broker,controller",
        "node.id=1",
        f"log.dirs={(data / 'log').as_posix()}",
        "controller.quorum.voters=1@127.0.0.1:{controller}",
        "controller.listener.names=CONTROLLER",
        "listeners=PLAINTEXT://127.0.0.1:{port},CONTROLLER://127.0.0.1:{controller}",
        "listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL",
        "offsets.topic.replication.factor=1",
        "offsets.topic.num.partitions=1",
        "transaction.state.log.replication.factor=1",
        "transaction.state.log.min.isr=1",
        "transaction.state.log.num.partitions=1",
        "share.coordinator.state.topic.replication.factor=1",
        "group.initial.rebalance.delay.ms=0",
        "group.min.session.timeout.ms=1000",
        "log.cleaner.dedupe.buffer.size=16777216",
        "num.partitions=12",
        *extra,
    ]
    text = "\n".join(lines) + "\n"
    return text.replace("{port}", str(port)).replace("{controller}", str(free_port()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=9092)
    parser.add_argument("--data", type=Path, default=CACHE / "kafka-data", help="kept between runs")
    parser.add_argument("--set", action="append", default=[], metavar="PROPERTY=VALUE")
    parser.add_argument("--add-scram", action="append", default=[], help="as for kafka-storage.sh")
    options = parser.parse_args()
    if missing := [tool for tool in ("java", "mvn") if not shutil.which(tool)]:
        sys.exit(f"Install Java 25 and Maven 3.10: {' and '.join(missing)} not found.")

    data = options.data.absolute()
    data.mkdir(parents=True, exist_ok=True)
    config = data / "server.properties"
    config.write_text(properties(options.port, data, options.set), encoding="utf-8")
    java = ["java", "-Xmx1g", "-XX:+UseSerialGC", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn"]
    java += ["-cp", str(jars() / "*")]
    if not (data / "log" / "meta.properties").exists():
        cluster = base64.urlsafe_b64encode(uuid.uuid4().bytes).decode().rstrip("=")
        users = [f"--add-scram={user}" for user in options.add_scram]
        format_ = [
            "kafka.tools.StorageTool",
            "format",
            f"--cluster-id={cluster}",
            "-c",
            str(config),
        ]
        subprocess.run([*java, *format_, *users], check=True, stdout=subprocess.DEVNULL)
    print(f"Starting Kafka on 127.0.0.1:{options.port}, with its data in {data}", flush=True)
    os.execvp("java", [*java, "kafka.Kafka", str(config)])


if __name__ == "__main__":
    main()
