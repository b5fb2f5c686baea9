package model

import "github.com/replicalint/replicalint/loader/manifest"

// HostPort is a port on the node, which only one pod there can hold.
type HostPort struct {
	Number int64
	Path   manifest.Path
	// Nodes is how many nodes the pod's node selection allows.
	Nodes Count
}

// readHostPort keeps the first host port of a container that keeps running.
func (p *Pod) readHostPort(spec, container manifest.Value) {
	for _, port := range container.Get("ports").Items() {
		field := port.Get("hostPort")
		if hostNetwork, _ := spec.Get("hostNetwork").BoolOr(false); hostNetwork && ReadCount(field).N == 0 {
			field = port.Get("containerPort")
		}
		if number, _ := field.Int(); number > 0 && p.HostPort == nil {
			p.HostPort = &HostPort{Number: number, Path: field.Path(), Nodes: allowedDomains(spec, hostnameLabel)}
		}
	}
}
