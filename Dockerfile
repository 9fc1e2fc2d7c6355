FROM python:3.12-slim

COPY . /src
RUN pip install --no-cache-dir /src && rm -r /src \
    && useradd --create-home --uid 1000 skatbot && install -d -o skatbot /data

USER skatbot
WORKDIR /data
ENV SKATBOT_DB=/data/skatbot.db
VOLUME /data
EXPOSE 8443

ENTRYPOINT ["skatbot"]
CMD ["serve"]
