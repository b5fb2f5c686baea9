package manifest

import "strings"

// GroupKind names a kind of object, whatever its version.
type GroupKind struct{ Group, Kind string }

// NewGroupKind takes the group out of an apiVersion.
func NewGroupKind(apiVersion, kind string) GroupKind {
	group, _, found := strings.Cut(apiVersion, "/")
	if !found {
		group = ""
	}
	return GroupKind{Group: group, Kind: kind}
}

// DefinitionKind is the kind of a CustomResourceDefinition.
var DefinitionKind = GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}

// ID is what identifies an object to a reader.
type ID struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
}

// GroupKind returns the object's kind without its version.
func (id ID) GroupKind() GroupKind { return NewGroupKind(id.APIVersion, id.Kind) }

// Version returns the apiVersion without its group.
func (id ID) Version() string { return id.APIVersion[strings.IndexByte(id.APIVersion, '/')+1:] }

// Label names the object in a message: "Deployment shop/web".
func (id ID) Label() string {
	name := id.Name
	if id.Namespace != "" {
		name = id.Namespace + "/" + name
	}
	return Shorten(strings.TrimSpace(id.Kind+" "+name), 400)
}
