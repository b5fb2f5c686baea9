package fields

import (
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Structures that hold no count, so that no table describes them. One is often written there all the same.
var countlessKeys = wordSet(`containers initContainers podFailurePolicy pause machineTemplate bootstrap infrastructure
	resourceSelectors clusterAffinity clusterAffinities targetCluster overrideRules overriders
	affinity nodeAffinity podAffinity podAntiAffinity topologySpreadConstraints tolerations securityContext
	volumes volumeMounts volumeClaimTemplates ports livenessProbe readinessProbe startupProbe lifecycle`)

func isCountless(value manifest.Value) bool {
	switch key := value.Key(); {
	case key == "resources":
		return value.Has("requests") || value.Has("limits")
	case key == "selector" || strings.HasSuffix(key, "Selector"):
		return value.Has("matchLabels") || value.Has("matchExpressions") // in a plain mapping any key is a label
	case strings.HasSuffix(key, "Ref"):
		return value.Has("name")
	default:
		return countlessKeys[key]
	}
}

var replicaKeys = wordSet(`replicas minReplicas maxReplicas replicaCount minReplicaCount maxReplicaCount`)

// checkCountless looks for a count in a field that the table does not describe.
func (c *Checker) checkCountless(value manifest.Value) {
	if !isCountless(value) {
		return
	}
	for _, item := range value.Items() {
		c.checkCountless(item)
	}
	for key, child := range value.Entries() {
		if !replicaKeys[key] {
			c.checkCountless(child)
		} else if violation, _, unknown := c.checkUnknownKey(value, child, anyObject); unknown {
			c.Violation(violation)
		}
	}
}

var anyObject = new(Object(nil))
