# From the project's root: docker build -f deploy/Dockerfile -t factsieve .

FROM python:3.14-slim AS base
ENV PATH=/opt/factsieve/bin:$PATH HF_HOME=/opt/models

FROM base AS build
COPY . /src
RUN python -m venv /opt/factsieve \
    && pip install --no-cache-dir -c /src/deploy/constraints.txt /src
RUN factsieve models pull

FROM base
RUN useradd --uid 10001 --user-group --no-create-home factsieve \
    && install -d -o factsieve -g factsieve /data /data/reports /data/store
# The built graphs are all that a worker loads, so the published weights stay behind.
COPY --from=build /opt/models/factsieve /opt/models/factsieve
COPY --from=build /opt/factsieve /opt/factsieve
ENV FACTSIEVE_HTTP__HOST=0.0.0.0 FACTSIEVE_REPORTS__FOLDER=/data/reports
ENV FACTSIEVE_SERVE__HOST=0.0.0.0 FACTSIEVE_SERVE__STORE=/data/store/factsieve.db
USER 10001:10001
WORKDIR /data
EXPOSE 8080 8400
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["python", "-c", \
    "from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:8080/readyz')"]
ENTRYPOINT ["factsieve"]
CMD ["worker"]
