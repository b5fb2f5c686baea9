package fields

import "github.com/replicalint/replicalint/loader/manifest"

// The structures that kinds share, and that no table lists since they hold no count. One is often written there all the same.
var countlessKeys = wordSet(`scaleTargetRef targetRef selector containers initContainers resources`)

var replicaKeys = wordSet(`replicas minReplicas maxReplicas replicaCount minReplicaCount maxReplicaCount`)

// checkCountless looks for a count in a field that the table does not describe.
func (c *Checker) checkCountless(value manifest.Value) {
	// A selector may be a plain mapping, in which any key is a label.
	if !countlessKeys[value.Key()] || (value.Key() == "selector" && !value.Has("matchLabels") && !value.Has("matchExpressions")) {
		return
	}
	for _, item := range value.Items() {
		if value.Key() != "resources" {
			c.checkCountless(item)
		}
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
