package kubernetes

import (
	"github.com/replicalint/replicalint/rules/fields"
)

// AutoscalerSpecFields is the table of an autoscaling/v2 spec.
func AutoscalerSpecFields() fields.Field {
	direction := ScalingRulesFields()
	return boundsFields().With(fields.Keys{
		"metrics":  fields.List(MetricFields()).NullItems(),
		"behavior": fields.Object(fields.Keys{"scaleUp": direction, "scaleDown": direction}).Closed(),
	}).Instead("targetCPUUtilizationPercentage", "in this version, write a Resource metric for cpu with averageUtilization").
		Instead("metric", "did you mean metrics?")
}

// MetricFields is the table of one metric.
func MetricFields() fields.Field {
	target := fields.Object(fields.Keys{
		"type":               fields.Enum("Utilization", "Value", "AverageValue").Required(),
		"averageUtilization": fields.Int32().Min(1),
		"averageValue":       fields.Quantity().Min(1),
		"value":              fields.Quantity().Min(1),
	}).Closed().Required()
	named := fields.Object(fields.Keys{"target": target, "metric": fields.Object(fields.Keys{"name": fields.Name()}).Required()})
	return fields.Object(fields.Keys{
		"type":              fields.Enum("Resource", "ContainerResource", "Pods", "Object", "External").Required(),
		"resource":          fields.Object(fields.Keys{"name": fields.Name(), "target": target}).Closed(),
		"containerResource": fields.Object(fields.Keys{"name": fields.Name(), "container": fields.Name(), "target": target}).Closed(),
		"pods":              named.Closed(),
		"object":            named.With(fields.Keys{"describedObject": targetFields()}).Closed(),
		"external":          named,
	})
}

// ScalingRulesFields is the table of scaleUp and scaleDown.
func ScalingRulesFields() fields.Field {
	policy := fields.Object(fields.Keys{
		"type":          fields.Enum("Pods", "Percent").Required(),
		"value":         fields.Int32().Min(1).Required(),
		"periodSeconds": fields.Int32().Min(1).Max(1800).Required(),
	}).Closed()
	return fields.Object(fields.Keys{
		"stabilizationWindowSeconds": fields.Count().Max(3600),
		"selectPolicy":               fields.Enum("Max", "Min", "Disabled"),
		"policies":                   fields.List(policy).NullItems().Min(1),
		"tolerance":                  fields.Quantity().Min(0).Gated(toleranceGate),
	})
}

func targetFields() fields.Field {
	return fields.Object(fields.Keys{"apiVersion": fields.String(), "kind": fields.Name(), "name": fields.Name()}).Required()
}

func boundsFields() fields.Field {
	return fields.Object(fields.Keys{
		"scaleTargetRef": targetFields(), "minReplicas": fields.Count(), "maxReplicas": fields.Int32().Min(1).Required(),
	})
}

func autoscalerFields(version string) fields.Field {
	switch version {
	case "v1":
		const useV2 = "use apiVersion: autoscaling/v2"
		return fields.Manifest(boundsFields().With(fields.Keys{"targetCPUUtilizationPercentage": fields.Int32().Min(1)}).
			Instead("metrics", useV2).Instead("behavior", useV2).
			Instead("targetMemoryUtilizationPercentage", useV2+", with a Resource metric for memory"))
	case "v2beta1":
		return fields.Manifest(boundsFields())
	}
	return fields.Manifest(AutoscalerSpecFields())
}
