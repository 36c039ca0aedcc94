FROM python:3.11-slim

WORKDIR /src
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY bot bot
COPY rules_data rules_data
COPY migrations migrations
RUN pip install --no-cache-dir -c requirements.lock ".[postgres]"
RUN useradd --system --uid 10001 referee \
    && install -d -o referee /data /data/packs

USER referee
WORKDIR /data
VOLUME /data
ENV REFEREE_DATABASE_URL=sqlite+aiosqlite:////data/referee.db \
    REFEREE_PACKS=/data/packs \
    PYTHONUNBUFFERED=1
HEALTHCHECK --interval=30s --timeout=20s --start-period=2m CMD ["referee", "health"]
CMD ["referee", "serve"]
