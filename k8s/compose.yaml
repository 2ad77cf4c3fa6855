# Modelyard with Docker and no Kubernetes. From the repository's root:
#
#   k8s/create-env.sh
#   docker compose -f k8s/compose.yaml up --build
name: modelyard

x-role: &role
  build: {context: .., dockerfile: k8s/Dockerfile}
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    MODELYARD_DATABASE_URL: postgresql://modelyard:${PASSWORD:?run k8s/create-env.sh}@postgres/modelyard
    MODELYARD_KAFKA_BOOTSTRAP: kafka:9092
    MODELYARD_KAFKA_SECURITY_PROTOCOL: SASL_PLAINTEXT
    MODELYARD_KAFKA_USERNAME: modelyard
    MODELYARD_KAFKA_PASSWORD: ${MODELYARD_KAFKA_PASSWORD:?run k8s/create-env.sh}
    MODELYARD_S3_ENDPOINT: http://s3:9000
    MODELYARD_S3_ACCESS_KEY: ${GARAGE_ACCESS_KEY:?run k8s/create-env.sh}
    MODELYARD_S3_SECRET_KEY: ${GARAGE_SECRET_KEY:?run k8s/create-env.sh}
    MODELYARD_OPERATOR_KEY: ${MODELYARD_OPERATOR_KEY:?run k8s/create-env.sh}
    MODELYARD_SECRET_KEY: ${MODELYARD_SECRET_KEY:?run k8s/create-env.sh}
    MODELYARD_METRICS_KEY: ${MODELYARD_METRICS_KEY:?run k8s/create-env.sh}
    MODELYARD_HOST: 0.0.0.0

services:
  # Predictors listen on the worker's loopback and the API calls them, so the two share a network.
  # This container holds it, so that either can restart.
  network:
    <<: *role
    command: [sleep, infinity]
    ports: ["127.0.0.1:8400:8400"]
  api:
    <<: *role
    command: [modelyard, run, api]
    network_mode: service:network
    depends_on: [postgres, kafka, s3]
  manager:
    <<: *role
    command: [modelyard, run, manager]
  worker:
    <<: *role
    command: [modelyard, run, worker]
    network_mode: service:network

  postgres:
    image: postgres:18
    restart: unless-stopped
    environment: {POSTGRES_USER: modelyard, POSTGRES_PASSWORD: "${PASSWORD}"}
    volumes: ["postgres:/var/lib/postgresql"]
  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    ports: ["127.0.0.1:29092:29092"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: CLIENTS://:9092,HOST://:29092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: CLIENTS://kafka:9092,HOST://127.0.0.1:29092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: CLIENTS:SASL_PLAINTEXT,HOST:SASL_PLAINTEXT,CONTROLLER:SASL_PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: CLIENTS
      KAFKA_SASL_ENABLED_MECHANISMS: PLAIN
      KAFKA_SASL_MECHANISM_CONTROLLER_PROTOCOL: PLAIN
      KAFKA_SASL_MECHANISM_INTER_BROKER_PROTOCOL: PLAIN
      KAFKA_LISTENER_NAME_CLIENTS_PLAIN_SASL_JAAS_CONFIG: &login >-
        org.apache.kafka.common.security.plain.PlainLoginModule required
        username="modelyard" password="${MODELYARD_KAFKA_PASSWORD}"
        user_modelyard="${MODELYARD_KAFKA_PASSWORD}";
      KAFKA_LISTENER_NAME_HOST_PLAIN_SASL_JAAS_CONFIG: *login
      KAFKA_LISTENER_NAME_CONTROLLER_PLAIN_SASL_JAAS_CONFIG: *login
      # Left empty, the image starts a JMX agent that asks for no password.
      KAFKA_JMX_OPTS: -Dmodelyard.jmx=off
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]
  s3:
    build: {context: .., dockerfile: k8s/Dockerfile, target: s3}
    init: true
    restart: unless-stopped
    environment:
      MODELYARD_S3_ACCESS_KEY: ${GARAGE_ACCESS_KEY}
      MODELYARD_S3_SECRET_KEY: ${GARAGE_SECRET_KEY}
    # The first start moves what an earlier release's MinIO left in the volume s3.
    volumes: ["garage:/data/garage", "s3:/data/s3"]

volumes: {postgres: {}, kafka: {}, garage: {}, s3: {}}
