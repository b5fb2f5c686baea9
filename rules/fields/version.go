package fields

import (
	"fmt"
	"regexp"
	"strconv"
)

// Version is the minor number of a Kubernetes 1.x release.
type Version int

// The releases whose feature gates are known. A later one is taken to be like Newest.
const (
	Oldest Version = 25
	Newest Version = 37
)

// ParseVersion reads 1.34, v1.34.3 or v1.34.3-eks-1.
func ParseVersion(text string) (Version, error) {
	match := regexp.MustCompile(`^v?1\.(\d{1,3})([.+-].*)?$`).FindStringSubmatch(text)
	if match == nil {
		return 0, fmt.Errorf("%q is no Kubernetes version; write it like %s", text, Newest)
	}
	minor, _ := strconv.Atoi(match[1]) // three digits at most
	if Version(minor) < Oldest {
		return 0, fmt.Errorf("the oldest Kubernetes version known is %s, not %s", Oldest, text)
	}
	return Version(minor), nil
}

func (v Version) String() string { return "1." + strconv.Itoa(int(v)) }

// Gate is the history of a feature gate's default.
type Gate struct {
	Name string
	// Added is the release that has the field; On is the one from which the gate is on.
	Added, On Version
	// Unsettled is a release in which the default changed between patch releases.
	Unsettled Version
}

// Cluster is what the manifests are meant for.
type Cluster struct {
	Version Version
	// Gates are the feature gates that are set, whatever their default.
	Gates map[string]bool
}

// Enabled reports whether a gate is certainly on.
func (c Cluster) Enabled(gate Gate) bool {
	if on, set := c.Gates[gate.Name]; set {
		return on && c.Version >= gate.Added
	}
	return c.Version >= gate.On
}

// Disabled reports whether a gate is certainly off.
func (c Cluster) Disabled(gate Gate) bool {
	_, set := c.Gates[gate.Name]
	return !c.Enabled(gate) && (set || c.Version != gate.Unsettled)
}

// WhereOff ends a message about a gate that is off.
func (c Cluster) WhereOff(gate Gate) string {
	if on, set := c.Gates[gate.Name]; set && !on {
		return "while featureGates turns " + gate.Name + " off"
	}
	return fmt.Sprintf("on Kubernetes %s, where the %s gate is off by default", c.Version, gate.Name)
}
