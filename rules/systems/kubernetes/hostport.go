package kubernetes

import (
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const nodePortsSource = "kubernetes/kubernetes pkg/scheduler/framework/plugins/nodeports/node_ports.go:fitsPorts"

var _ = controllerChecks.Add(rules.Rule{
	ID: "daemonset-surge-with-host-port", Effect: rules.Stalls, Source: nodePortsSource,
	Summary: "A DaemonSet that surges has a host port",
	Why:     "The new pod must start beside the old one, which holds the port, so it stays Pending and the update never moves. Under hostNetwork every containerPort is a host port.",
	Help:    "set maxSurge: 0 and maxUnavailable: 1",
}, func(p *rules.Pass, c controller) {
	if c.Owner != model.PerNode {
		return
	}
	if port := c.Pods[0].HostPort; port != nil && c.Rollout.Surge.N > 0 && c.Rollout.Unavailable.Zero() {
		p.Report(c.rollingUpdate.Get("maxSurge").Path(), "maxSurge %s starts the new pod while the old one holds host port %d, so an update never moves", c.Rollout.Surge, port.Number).
			AddRelated(p.Entry, port.Path, "takes this port on the node")
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "host-port-too-few-nodes", Effect: rules.Stalls, Source: nodePortsSource,
	Summary: "Pods with a host port need more nodes than the node selection allows",
	Why:     "Each pod takes the port on its node, so the rest stay Pending. A rollout that starts a new pod first needs one node more.",
	Help:    "allow more nodes, drop the host port, or let an old pod go first with maxUnavailable: 1",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, set := range x.Pods {
		port := set.HostPort
		if port == nil || x.Transient {
			continue
		}
		if crowding := crowdOf(x, set).exceeds(port.Nodes); crowding != "" {
			p.Report(x.Path, "%s, each with host port %d, but the node selection allows %s", crowding, port.Number, model.Unit("nodes").Of(port.Nodes)).
				AddRelated(p.PodHolder(p.Entry), port.Path, "takes this port on the node")
		}
	}
})
