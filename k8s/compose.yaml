# Modelyard with Docker and no Kubernetes. From the repository's root:
#
#   for name in PASSWORD MODELYARD_OPERATOR_KEY MODELYARD_SECRET_KEY; do
#       echo "$name=$(openssl rand -hex 20)"; done > k8s/.env
#   docker compose -f k8s/compose.yaml up --build
name: modelyard

x-role: &role
  build: {context: .., dockerfile: k8s/Dockerfile}
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  environment:
    MODELYARD_DATABASE_URL: postgresql://modelyard:${PASSWORD:?see the top of compose.yaml}@postgres/modelyard
    MODELYARD_KAFKA_BOOTSTRAP: kafka:9092
    MODELYARD_S3_ENDPOINT: http://s3:9000
    MODELYARD_S3_ACCESS_KEY: modelyard
    MODELYARD_S3_SECRET_KEY: ${PASSWORD}
    MODELYARD_OPERATOR_KEY: ${MODELYARD_OPERATOR_KEY:?see the top of compose.yaml}
    MODELYARD_SECRET_KEY: ${MODELYARD_SECRET_KEY:?see the top of compose.yaml}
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
      KAFKA_LISTENERS: PLAINTEXT://:9092,HOST://:29092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092,HOST://127.0.0.1:29092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]
  s3:
    build: {context: .., dockerfile: k8s/Dockerfile, target: s3}
    restart: unless-stopped
    command: [server, /data]
    environment:
      MINIO_ROOT_USER: modelyard
      MINIO_ROOT_PASSWORD: ${PASSWORD}
      MINIO_BROWSER: "off"
      MINIO_UPDATE: "off"
    volumes: ["s3:/data"]

volumes: {postgres: {}, kafka: {}, s3: {}}
