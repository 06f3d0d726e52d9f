# Made by "npm run generate" from the families' roleRules.
namespaced:
  - apiGroups:
      - cluster.x-k8s.io
    resources:
      - clusters
      - clusterclasses
      - machines
      - machinesets
      - machinedeployments
      - machinepools
      - machinehealthchecks
      - machinedrainrules
  - apiGroups:
      - addons.cluster.x-k8s.io
    resources:
      - clusterresourcesets
      - clusterresourcesetbindings
  - apiGroups:
      - bootstrap.cluster.x-k8s.io
      - controlplane.cluster.x-k8s.io
      - infrastructure.cluster.x-k8s.io
    resources:
      - "*"
  - apiGroups:
      - hypershift.openshift.io
    resources:
      - hostedclusters
      - hostedcontrolplanes
      - nodepools
  - apiGroups:
      - ipam.cluster.x-k8s.io
    resources:
      - "*"
  - apiGroups:
      - ipam.metal3.io
    resources:
      - ippools
  - apiGroups:
      - kubekey.kubesphere.io
    resources:
      - configs
      - inventories
      - pipelines
      - playbooks
  - apiGroups:
      - k8sprovisioner.appstack.io
    resources:
      - clusters
clusterScoped:
  - apiGroups:
      - runtime.cluster.x-k8s.io
    resources:
      - extensionconfigs
  - apiGroups:
      - ipam.cluster.x-k8s.io
    resources:
      - globalinclusterippools
      - globalinclusterprefixpools
  - apiGroups:
      - cluster.karmada.io
    resources:
      - clusters
