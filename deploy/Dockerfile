# From the repository's root: docker build -f deploy/Dockerfile -t fleetgraph .
ARG NODE_IMAGE=node:24-slim

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && rm -f dist/.tsbuildinfo

FROM ${NODE_IMAGE} AS dependencies
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${NODE_IMAGE}
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/dist dist
# A container is reached from outside it, which only token auth allows.
ENV NODE_ENV=production FLEETGRAPH_HOST=0.0.0.0 FLEETGRAPH_AUTH=token
# By number, or Kubernetes could not check runAsNonRoot.
USER 1000:1000
EXPOSE 4000
ENTRYPOINT ["node", "/app/dist/src/cli/bin.js"]
CMD ["serve"]
