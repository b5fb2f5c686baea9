# What each provider's machine template tells the autoscaler. A kind that is not listed is left alone.
#   capacity: published (by its controller), derived (from the template's spec), written (by the user) or none.
#   status: what becomes of a status.capacity in a manifest: dropped, refused (the schema has no such field) or kept.
# A manifest does not show the provider's version, so "published" is taken to hold. The comment gives the first that does.
providers:
  infrastructure.cluster.x-k8s.io/AWSMachineTemplate: {capacity: published, status: dropped} # v2.10.0
  infrastructure.cluster.x-k8s.io/AzureMachineTemplate: {capacity: published, status: dropped} # v1.22.0
  infrastructure.cluster.x-k8s.io/OpenStackMachineTemplate: {capacity: published, status: dropped} # v0.14.0
  infrastructure.cluster.x-k8s.io/HCloudMachineTemplate: {capacity: published, status: dropped} # v1.0.0
  vmware.infrastructure.cluster.x-k8s.io/VSphereMachineTemplate: {capacity: published, status: dropped} # v1.12.0
  infrastructure.cluster.x-k8s.io/NutanixMachineTemplate: {capacity: published, status: dropped} # v1.10.0
  infrastructure.cluster.x-k8s.io/IBMPowerVSMachineTemplate: {capacity: published, status: dropped} # v0.4.0
  infrastructure.cluster.x-k8s.io/IBMVPCMachineTemplate: {capacity: published, status: dropped} # v0.8.0
  infrastructure.cluster.x-k8s.io/DevMachineTemplate: {capacity: published, status: dropped} # Cluster API v1.11.0
  infrastructure.cluster.x-k8s.io/DockerMachineTemplate: {capacity: published, status: dropped} # Cluster API v1.11.0
  infrastructure.cluster.x-k8s.io/KubevirtMachineTemplate: {capacity: derived, status: dropped} # after v0.11.2
  infrastructure.cluster.x-k8s.io/KubemarkMachineTemplate: {capacity: derived, status: dropped}
  infrastructure.cluster.x-k8s.io/KKMachineTemplate: {capacity: written, status: kept} # KubeKey v3, from v3.0.6
  infrastructure.cluster.x-k8s.io/VSphereMachineTemplate: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/GCPMachineTemplate: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/Metal3MachineTemplate: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/ProxmoxMachineTemplate: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/OCIMachineTemplate: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/CloudStackMachineTemplate: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/HetznerBareMetalMachineTemplate: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/AWSMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/AWSManagedMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/ROSAMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/AzureMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/AzureManagedMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/AzureASOManagedMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/GCPMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/GCPManagedMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/OCIMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/OCIManagedMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/OCIVirtualMachinePool: {capacity: none, status: refused}
  infrastructure.cluster.x-k8s.io/DevMachinePool: {capacity: none, status: refused}
