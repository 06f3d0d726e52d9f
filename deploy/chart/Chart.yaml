apiVersion: v2
name: fleetgraph
description: A GraphQL gateway over fleets of Kubernetes clusters
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: '>=1.26.0-0'
