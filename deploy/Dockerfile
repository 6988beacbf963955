# From the repository's root: docker build -f deploy/Dockerfile -t fatewright .
FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/fatewright UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
WORKDIR /src
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY LICENSE README.md ./
COPY service service
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home fatewright && install -d -o fatewright -m 700 /data
COPY --from=build /opt/fatewright /opt/fatewright
ENV PATH=/opt/fatewright/bin:$PATH FATEWRIGHT_HOST=0.0.0.0 FATEWRIGHT_PORT=8000
ENV FATEWRIGHT_STORE=sqlite:////data/sessions.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=8s --start-period=20s \
  CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['FATEWRIGHT_PORT'])); c.request('GET', '/readyz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["fatewright"]
CMD ["serve"]
