// Package clusterapi holds the rules for Cluster API's node groups, control planes and health checks,
// and for OpenShift's MachineAutoscaler. The capacity rules are Rego, in policies/clusterapi.
package clusterapi

import (
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{
	Name: "clusterapi", Title: "Cluster API",
	Upstream: "kubernetes-sigs/cluster-api ae7ff047, kubernetes/autoscaler 55c37cd5, openshift/cluster-autoscaler-operator 5673ba0d",
}

const (
	group    = "cluster.x-k8s.io"
	webhooks = "kubernetes-sigs/cluster-api core/webhooks/admission/"
)

var (
	clusterKind              = manifest.GroupKind{Group: group, Kind: "Cluster"}
	classKind                = manifest.GroupKind{Group: group, Kind: "ClusterClass"}
	controlPlaneKind         = manifest.GroupKind{Group: "controlplane." + group, Kind: "KubeadmControlPlane"}
	controlPlaneTemplateKind = manifest.GroupKind{Group: "controlplane." + group, Kind: "KubeadmControlPlaneTemplate"}
)

// System returns the kinds and their rules.
func System() *rules.System {
	versions := []string{"v1beta2", "v1beta1"}
	nodeGroup := func(kind string, table func(string) fields.Field) rules.Kind {
		return rules.Kind{
			GroupKind: manifest.GroupKind{Group: group, Kind: kind}, Versions: versions, Fields: table, Scalable: true, Read: readNodeGroup,
			RequiredFields: rules.Paths{"spec.clusterName", "spec.template.spec.infrastructureRef"}, Changed: kubernetes.CheckSpecChange(memberChanges),
		}
	}
	return &rules.System{Catalog: catalog, Across: rules.AcrossDomain("cluster.x-k8s.io"), Kinds: append(openShiftKinds(), []rules.Kind{
		nodeGroup("MachineDeployment", deploymentFields), nodeGroup("MachineSet", poolFields), nodeGroup("MachinePool", poolFields),
		{
			GroupKind: manifest.GroupKind{Group: group, Kind: "MachineHealthCheck"}, Versions: versions, Fields: healthCheckFields,
			RequiredFields: rules.Paths{"spec.clusterName"}, Relate: relateHealthCheck, Changed: kubernetes.CheckSpecChange(memberChanges),
		},
		{
			GroupKind: clusterKind, Versions: versions, Fields: clusterFields, RequiredFields: rules.Paths{"spec.topology.version"},
			Read: readCluster, Link: linkCluster, Relate: relateCluster, PolicyData: inheritingPools, Changed: kubernetes.CheckCountChange,
		},
		{GroupKind: classKind, Versions: versions, Fields: classFields, RequiredFields: rules.Paths{"spec.controlPlane"}, Read: readClass, Keep: true},
		{
			GroupKind: controlPlaneKind, Versions: versions, Fields: controlPlaneFields, RequiredFields: rules.Paths{"spec.version", "spec.machineTemplate"}, Scalable: true,
			Read: readControlPlane, Changed: kubernetes.CheckSpecChange(controlPlaneChanges),
		},
		{
			GroupKind: controlPlaneTemplateKind, Versions: versions, Fields: controlPlaneTemplateFields,
			Read: readControlPlaneTemplate, Changed: kubernetes.CheckSpecChange(templateChanges),
		},
	}...)}
}

// layout is where an API version keeps the fields that moved between v1beta1 and v1beta2.
type layout struct {
	old bool
	// strategy is a node group's; controlPlaneSurge a control plane's maxSurge.
	strategy, controlPlaneSurge []string
	// healthCheck is the block in a topology or class; the next three are within it, or within a MachineHealthCheck's spec.
	healthCheck                    string
	limit, unhealthyRange, startup []string
	// maxInFlight is on a MachineDeployment; poolMaxInFlight in a topology or class.
	maxInFlight, poolMaxInFlight []string
}

func keys(path string) []string { return strings.Split(path, ".") }

var (
	v1beta1 = layout{
		old:               true,
		strategy:          keys("strategy"),
		controlPlaneSurge: keys("rolloutStrategy.rollingUpdate.maxSurge"),
		healthCheck:       "machineHealthCheck",
		limit:             keys("maxUnhealthy"),
		unhealthyRange:    keys("unhealthyRange"),
		startup:           keys("nodeStartupTimeout"),
		maxInFlight:       keys("strategy.remediation.maxInFlight"),
		poolMaxInFlight:   keys("strategy.remediation.maxInFlight"),
	}
	v1beta2 = layout{
		strategy:          keys("rollout.strategy"),
		controlPlaneSurge: keys("rollout.strategy.rollingUpdate.maxSurge"),
		healthCheck:       "healthCheck",
		limit:             keys("remediation.triggerIf.unhealthyLessThanOrEqualTo"),
		unhealthyRange:    keys("remediation.triggerIf.unhealthyInRange"),
		startup:           keys("checks.nodeStartupTimeoutSeconds"),
		maxInFlight:       keys("remediation.maxInFlight"),
		poolMaxInFlight:   keys("healthCheck.remediation.maxInFlight"),
	}
)

func layoutOf(version string) *layout {
	if version == "v1beta1" {
		return &v1beta1
	}
	return &v1beta2
}
