package clusterapi

import (
	"github.com/replicalint/replicalint/rules/fields"
)

var annotationPrefixes = []string{sizePrefix, "capacity.cluster-autoscaler.kubernetes.io/"}

// The webhooks take a sign, where Kubernetes' own kinds do not.
func amount() fields.Field {
	return fields.IntOrString().Matching(`^[-+]?[0-9]{1,18}%$`, "an integer, or a whole percentage")
}

func object(key string, field fields.Field) fields.Field {
	return fields.Object(fields.Keys{key: field})
}

// moved tells of a field of the other API version, which is the usual mistake in a migration.
func moved(table fields.Field, oldToNew ...string) fields.Field {
	for i := 0; i < len(oldToNew); i += 2 {
		table = table.Instead(oldToNew[i], "in this API version it is "+oldToNew[i+1])
	}
	return table
}

// withStrategy adds a node group's rollout strategy. On a MachineDeployment a webhook fills the type in.
func withStrategy(table fields.Field, l *layout, defaulted bool, maxInFlight fields.Field) fields.Field {
	kind := fields.Enum("RollingUpdate", "OnDelete")
	rolling := fields.Object(fields.Keys{"maxSurge": amount(), "maxUnavailable": amount()}).Closed()
	switch {
	case defaulted:
		kind = kind.OrEmpty()
	case !l.old:
		kind = kind.Required()
	}
	if l.old {
		strategy := fields.Object(fields.Keys{"type": kind, "rollingUpdate": rolling.Also("deletePolicy"), "remediation": object("maxInFlight", maxInFlight)})
		return table.With(fields.Keys{"strategy": strategy, "rollout": moved(fields.Object(nil), "strategy", "strategy, beside rollout")}).Also("minReadySeconds")
	}
	strategy := fields.Object(fields.Keys{"type": kind, "rollingUpdate": moved(rolling, "deletePolicy", "deletion.order")})
	return moved(table.With(fields.Keys{"rollout": object("strategy", strategy)}), "strategy", "rollout.strategy")
}

func poolSpec(version string) fields.Field {
	spec := fields.Object(fields.Keys{
		"replicas": fields.Count(),
		"template": fields.Object(fields.Keys{"metadata": fields.Metadata(annotationPrefixes...), "spec": fields.Object(nil).Also("minReadySeconds")}),
	})
	if layoutOf(version).old {
		return spec.Also("minReadySeconds progressDeadlineSeconds")
	}
	return moved(spec, "minReadySeconds", "spec.template.spec.minReadySeconds")
}

func poolFields(version string) fields.Field {
	return fields.Manifest(poolSpec(version), annotationPrefixes...)
}

func deploymentFields(version string) fields.Field {
	l := layoutOf(version)
	spec := withStrategy(poolSpec(version), l, true, amount())
	if !l.old {
		spec = spec.With(fields.Keys{"remediation": object("maxInFlight", amount())})
	}
	return fields.Manifest(spec, annotationPrefixes...)
}

// healthFields is a health check's settings. limit is how its amounts are judged at admission.
func healthFields(l *layout, limit fields.Field, withMaxInFlight bool) fields.Field {
	span := fields.String().Matching(`^\[[0-9]+-[0-9]+\]$`, `a range such as "[1-3]", in quotes`)
	if l.old {
		return moved(fields.Object(fields.Keys{"maxUnhealthy": limit, "unhealthyRange": span, "nodeStartupTimeout": fields.String()}),
			"remediation", "maxUnhealthy or unhealthyRange", "checks", "nodeStartupTimeout and unhealthyConditions")
	}
	remediation := object("triggerIf", fields.Object(fields.Keys{"unhealthyLessThanOrEqualTo": limit, "unhealthyInRange": span}).Closed())
	if withMaxInFlight {
		remediation = remediation.With(fields.Keys{"maxInFlight": limit})
	}
	return moved(fields.Object(fields.Keys{"remediation": remediation, "checks": object("nodeStartupTimeoutSeconds", fields.Count())}),
		"maxUnhealthy", "remediation.triggerIf.unhealthyLessThanOrEqualTo", "unhealthyRange", "remediation.triggerIf.unhealthyInRange",
		"nodeStartupTimeout", "checks.nodeStartupTimeoutSeconds")
}

func healthCheckFields(version string) fields.Field {
	return fields.Manifest(healthFields(layoutOf(version), amount(), false))
}

// topologyFields is what a Cluster's topology and a ClusterClass have in common.
func topologyFields(l *layout, common fields.Keys, limit fields.Field) fields.Field {
	member := fields.Object(common).With(fields.Keys{"metadata": fields.Metadata(annotationPrefixes...)}).Also("minReadySeconds")
	checked := member
	if !l.old {
		checked = moved(member, "machineHealthCheck", "healthCheck")
	}
	deployment := withStrategy(checked.With(fields.Keys{l.healthCheck: healthFields(l, limit, true)}), l, false, limit)
	return fields.Object(fields.Keys{
		"controlPlane": checked.With(fields.Keys{l.healthCheck: healthFields(l, limit, false)}).Also("rollout"),
		"workers":      fields.Object(fields.Keys{"machineDeployments": fields.List(deployment), "machinePools": fields.List(member)}),
	}).Also("rolloutAfter")
}

// A Cluster's health checks are judged only once its class exists.
func clusterFields(version string) fields.Field {
	return fields.Manifest(object("topology", topologyFields(layoutOf(version), fields.Keys{"replicas": fields.Int32()}, fields.IntOrString())))
}

func classFields(version string) fields.Field {
	l, common := layoutOf(version), fields.Keys{}
	if l.old {
		common["template"] = object("metadata", fields.Metadata(annotationPrefixes...))
	}
	return fields.Manifest(topologyFields(l, common, amount()))
}

func controlPlaneSpec(l *layout, kind fields.Field) fields.Field {
	strategy := fields.Object(fields.Keys{
		"type":          kind,
		"rollingUpdate": object("maxSurge", fields.IntOrString()).Closed().Instead("maxUnavailable", "a control plane has only maxSurge, 0 or 1"),
	})
	if l.old {
		return moved(object("rolloutStrategy", strategy), "rollout", "rolloutStrategy")
	}
	return moved(object("rollout", object("strategy", strategy)), "rolloutStrategy", "rollout.strategy")
}

// The webhook overwrites a control plane's strategy type, whatever it was.
func controlPlaneFields(version string) fields.Field {
	return fields.Manifest(controlPlaneSpec(layoutOf(version), fields.String()).With(fields.Keys{"replicas": fields.Int32().Min(1)}))
}

func controlPlaneTemplateFields(version string) fields.Field {
	l, kind := layoutOf(version), fields.Enum("RollingUpdate")
	if !l.old {
		kind = kind.Required()
	}
	return fields.Manifest(object("template", fields.Manifest(controlPlaneSpec(l, kind))))
}
