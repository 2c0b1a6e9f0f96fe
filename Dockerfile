FROM python:3.11-slim-trixie AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/tallyloom \
    && /opt/tallyloom/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres,mysql]"

FROM python:3.11-slim-trixie
# Noto draws Chinese in charts and PDFs. pg_dump is for `tallyloom backup`, and must be as new as the server.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-noto-cjk postgresql-client \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 10001 tallyloom \
    && install --directory --owner tallyloom --group tallyloom --mode 700 /data
COPY --from=build /opt/tallyloom /opt/tallyloom
ENV PATH=/opt/tallyloom/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    TALLYLOOM_HOME=/data/home \
    HF_HOME=/data/models
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:8000/api/health')"]
ENTRYPOINT ["tallyloom"]
CMD ["serve", "--host", "0.0.0.0"]
