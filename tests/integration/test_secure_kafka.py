"""SASL over TLS, on the real broker."""

import asyncio

import pytest
from aiokafka.admin import AIOKafkaAdminClient
from confluent_kafka import admin

from service.bus.cluster import Cluster
from service.errors import Outage
from service.local.kafka import KafkaServer
from service.local.server import free_ports
from service.settings import Settings
from tests.certificates import write_certificate
from tests.conftest import running

PASSWORD = "the-brokers-password"
SCRAM = {
    "SCRAM-SHA-256": admin.ScramMechanism.SCRAM_SHA_256,
    "SCRAM-SHA-512": admin.ScramMechanism.SCRAM_SHA_512,
}


@pytest.fixture(scope="module")
def secure(kafka_programs, tmp_path_factory):
    """Settings for a broker with a SASL listener and a mutual TLS one."""
    folder = tmp_path_factory.mktemp("secure-kafka")
    write_certificate(folder)
    ports = dict(
        zip(("PLAINTEXT", "CONTROLLER", "SASL_SSL", "SSL"), free_ports([None] * 4), strict=True)
    )
    modules = "org.apache.kafka.common.security"
    properties = {
        "listeners": ",".join(f"{name}://127.0.0.1:{port}" for name, port in ports.items()),
        "listener.security.protocol.map": "CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,"
        "SASL_SSL:SASL_SSL,SSL:SSL",
        "ssl.keystore.type": "PEM",
        "ssl.keystore.location": folder / "keystore.pem",
        "ssl.truststore.type": "PEM",
        "ssl.truststore.location": folder / "ca.pem",
        "listener.name.ssl.ssl.client.auth": "required",
        "sasl.enabled.mechanisms": ",".join(["PLAIN", *SCRAM]),
        "listener.name.sasl_ssl.plain.sasl.jaas.config": f"{modules}.plain.PlainLoginModule "
        f'required user_modelyard="{PASSWORD}";',
    } | {
        f"listener.name.sasl_ssl.{name.lower()}.sasl.jaas.config": f"{modules}.scram."
        "ScramLoginModule required;"
        for name in SCRAM
    }
    server = KafkaServer(folder, kafka_programs, ports["PLAINTEXT"], ports["CONTROLLER"])
    server.properties |= properties
    with running(server):
        client = admin.AdminClient({"bootstrap.servers": server.bootstrap})
        for mechanism in SCRAM.values():
            info = admin.ScramCredentialInfo(mechanism, 4096)
            user = admin.UserScramCredentialUpsertion("modelyard", info, PASSWORD.encode())
            client.alter_user_scram_credentials([user])["modelyard"].result(30)
        sasl = {"kafka_username": "modelyard", "kafka_password": PASSWORD}
        yield {
            protocol: {
                "kafka_bootstrap": f"127.0.0.1:{ports[protocol]}",
                "kafka_security_protocol": protocol,
                "kafka_ca_file": folder / "ca.pem",
            }
            | (sasl if protocol == "SASL_SSL" else {"kafka_cert_file": folder / "keystore.pem"})
            for protocol in ("SASL_SSL", "SSL")
        }


@pytest.mark.parametrize("mechanism", ["PLAIN", *SCRAM, None])
async def test_a_submission_deploys_over_tls(secure, start_yard, mechanism):
    security = (
        secure["SASL_SSL"] | {"kafka_sasl_mechanism": mechanism} if mechanism else secure["SSL"]
    )
    yard = await start_yard(**security, kafka_topic_prefix=str(mechanism), sweep_interval_s=0)

    await yard.publish("submissions", {"model_repo": "acme/chat"})

    changes = await yard.heard("status", until=lambda seen: len(seen) == 2)
    assert changes[-1]["data"]["to"] == "deployed"


@pytest.mark.parametrize("wrong", [{"kafka_password": "not-the-password"}, {"kafka_ca_file": None}])
async def test_a_wrong_password_or_an_unknown_authority_is_refused_with_a_hint(secure, wrong):
    with pytest.raises(Outage, match="the CA file and the credentials") as raised:
        await Cluster(Settings(**secure["SASL_SSL"] | wrong)).ensure_topics()

    assert "the-password" not in str(raised.value)


async def test_topics_follow_the_settings_for_partitions_and_replication(kafka_server):
    def cluster(prefix, **settings):
        return Cluster(
            Settings(kafka_bootstrap=kafka_server.bootstrap, kafka_topic_prefix=prefix, **settings)
        )

    await asyncio.gather(*(cluster("five", kafka_partitions=5).ensure_topics() for _ in range(2)))
    client = AIOKafkaAdminClient(bootstrap_servers=kafka_server.bootstrap)
    await client.start()
    [topic] = await client.describe_topics(["five.status"])
    await client.close()
    assert len(topic["partitions"]) == 5

    with pytest.raises(Outage, match=r"refused to create three\..*MODELYARD_KAFKA_REPLICATION"):
        await cluster("three", kafka_replication=3).ensure_topics()
