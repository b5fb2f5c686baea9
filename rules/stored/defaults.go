package stored

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/fields"
)

// Among the Defaults, Empty makes a struct's absence the same as {}, and Unknown is a default that cannot be told.
const (
	Empty   = "{}"
	Unknown = manifest.UnknownText
)

// fallback is what a field comes to if it is not written.
type fallback struct {
	text         string
	set, unknown bool
}

// The defaults of templates, from pkg/apis/core/v1 and pkg/apis/batch/v1. A pod gets more.
var defaults = map[Field]string{
	"PodSpec.dnsPolicy":                     "ClusterFirst",
	"PodSpec.restartPolicy":                 "Always",
	"PodSpec.schedulerName":                 "default-scheduler",
	"PodSpec.securityContext":               Empty,
	"PodSpec.terminationGracePeriodSeconds": "30",
	"Container.terminationMessagePath":      "/dev/termination-log",
	"Container.terminationMessagePolicy":    "File",
	"ContainerPort.protocol":                "TCP",
	"Probe.timeoutSeconds":                  "1",
	"Probe.periodSeconds":                   "10",
	"Probe.successThreshold":                "1",
	"Probe.failureThreshold":                "3",
	"GRPCAction.service":                    "",
	"HTTPGetAction.path":                    "/",
	"HTTPGetAction.scheme":                  "HTTP",
	"ObjectFieldSelector.apiVersion":        "v1",

	"HostPathVolumeSource.type":                       "",
	"ConfigMapVolumeSource.defaultMode":               "420",
	"SecretVolumeSource.defaultMode":                  "420",
	"ProjectedVolumeSource.defaultMode":               "420",
	"DownwardAPIVolumeSource.defaultMode":             "420",
	"ServiceAccountTokenProjection.expirationSeconds": "3600",
	"ISCSIVolumeSource.iscsiInterface":                "default",
	"RBDVolumeSource.pool":                            "rbd",
	"RBDVolumeSource.user":                            "admin",
	"RBDVolumeSource.keyring":                         "/etc/ceph/keyring",
	"ScaleIOVolumeSource.storageMode":                 "ThinProvisioned",
	"ScaleIOVolumeSource.fsType":                      "xfs",
	"AzureDiskVolumeSource.cachingMode":               "ReadWrite",
	"AzureDiskVolumeSource.fsType":                    "ext4",
	"AzureDiskVolumeSource.readOnly":                  "false",
	"AzureDiskVolumeSource.kind":                      "Shared",
	"PersistentVolumeClaimSpec.volumeMode":            "Filesystem",
	"PersistentVolumeClaimStatus.phase":               "Pending",

	"StatefulSetSpec.podManagementPolicy":           "OrderedReady",
	"JobSpec.completionMode":                        "NonIndexed",
	"PodFailurePolicyOnPodConditionsPattern.status": "True",
}

func (c *comparison) defaulted(parent manifest.Value, field Field, key string) side {
	text, set := c.Defaults[field]
	switch {
	case set:
	case field == "Container.imagePullPolicy":
		text, set = pullPolicy(parent.Get("image")), true
	case field == "VolumeSource.emptyDir":
		text, set = Empty, !hasSource(parent)
	default:
		text, set = defaults[field]
	}
	return side{Value: parent.Get(key), fallback: fallback{text: text, set: set, unknown: text == Unknown}}
}

func pullPolicy(image manifest.Value) string {
	reference, known := image.Str()
	name, _, pinned := strings.Cut(reference, "@")
	_, tag, tagged := strings.Cut(name[strings.LastIndexByte(name, '/')+1:], ":")
	switch {
	case !known:
		return Unknown
	case tag == "latest" || (!tagged && !pinned):
		return "Always"
	}
	return "IfNotPresent"
}

func hasSource(volume manifest.Value) bool {
	for key, value := range volume.Entries() {
		if key != "name" && value.Set() {
			return true
		}
	}
	return false
}

const serviceAccountName Field = "PodSpec.serviceAccountName"

// serviceAccounts compares a name that is stored under two keys. An apply leaves the copy that no manifest wrote.
func (c *comparison) serviceAccounts(before, after manifest.Value) {
	const current, deprecated = "serviceAccountName", "serviceAccount"
	was := cmp.Or(before.Get(current).Text(), before.Get(deprecated).Text())
	applied := func(key string) string {
		if before.Get(key).Set() || after.Get(key).Set() {
			return after.Get(key).Text()
		}
		return was
	}
	is := cmp.Or(applied(current), applied(deprecated))
	if was != is && !manifest.IsPlaceholder(was) && !manifest.IsPlaceholder(is) && (!c.DefaultsUnknown || (was != "" && is != "")) {
		c.found = append(c.found, NewDifference(after.Get(current).Path(), cmp.Or(was, unset), cmp.Or(is, unset)))
	}
}

// keptSince is the release from which the server keeps a field by default. Before it, the field is dropped.
var keptSince = map[Field]fields.Version{
	"JobSpec.podFailurePolicy":                            26,
	"TopologySpreadConstraint.nodeAffinityPolicy":         26,
	"TopologySpreadConstraint.nodeTaintsPolicy":           26,
	"TopologySpreadConstraint.matchLabelKeys":             27,
	"TopologySpreadConstraint.minDomains":                 27,
	"PodSpec.schedulingGates":                             27,
	"Container.restartPolicy":                             29,
	"JobSpec.backoffLimitPerIndex":                        29,
	"LifecycleHandler.sleep":                              30,
	"PodSecurityContext.appArmorProfile":                  30,
	"SecurityContext.appArmorProfile":                     30,
	"JobSpec.successPolicy":                               31,
	"PodAffinityTerm.matchLabelKeys":                      31,
	"PodAffinityTerm.mismatchLabelKeys":                   31,
	"VolumeMount.recursiveReadOnly":                       31,
	"JobSpec.managedBy":                                   32,
	"Container.resizePolicy":                              33,
	"PodSecurityContext.seLinuxChangePolicy":              33,
	"PodSecurityContext.supplementalGroupsPolicy":         33,
	"PodSpec.hostUsers":                                   33,
	"SecurityContext.procMount":                           33,
	"PersistentVolumeClaimSpec.volumeAttributesClassName": 34,
	"PodSpec.resourceClaims":                              34,
	"PodSpec.resources":                                   34,
	"ResourceRequirements.claims":                         34,
}

// neverCompared are the fields that the server writes itself, and those whose gate may be off in the newest releases.
var neverCompared = []Field{
	"TypeMeta.apiVersion", "TypeMeta.kind", "ObjectMeta.creationTimestamp", "PodSpec.serviceAccount",

	"ConfigMapVolumeSource.defaultUser", "Container.restartPolicyRules", "DownwardAPIVolumeFile.user", "DownwardAPIVolumeSource.defaultUser",
	"EmptyDirVolumeSource.mode", "EnvVarSource.fileKeyRef", "GRPCAction.mode", "HTTPGetAction.protocol", "KeyToPath.user", "Lifecycle.stopSignal",
	"PodSpec.evictionResponders", "PodSpec.hostnameOverride", "PodSpec.schedulingGroup", "ProjectedVolumeSource.defaultUser", "SecretVolumeSource.defaultUser",
	"TypedObjectReference.namespace", "VolumeMount.bindMountOptions", "VolumeProjection.clusterTrustBundle", "VolumeProjection.podCertificate", "VolumeSource.image",
}

func (c *comparison) ignores(field Field) bool {
	return c.Kubernetes < keptSince[field] || slices.Contains(c.Ignored, field) || slices.Contains(neverCompared, field)
}
