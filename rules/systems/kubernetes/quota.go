package kubernetes

import (
	"strings"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

var quotaAmount = fields.Quantity().Min(0)

func quotaFields(string) fields.Field {
	pods := quotaAmount.Whole()
	return fields.Manifest(fields.Object(fields.Keys{"hard": fields.Object(fields.Keys{"pods": pods, "count/pods": pods})}))
}

func readQuota(p *rules.Pass) {
	spec, quota := p.Root.Get("spec"), &model.Quota{}
	for key, hard := range spec.Get("hard").Entries() {
		limit, ok := limitFor(key)
		if limit.Resource != "" {
			p.CheckFields(hard, &quotaAmount)
		}
		limit.Hard = model.ReadQuantity(hard)
		if ok && limit.Hard >= 0 {
			quota.Limits = append(quota.Limits, limit)
		}
	}
	for _, scope := range spec.Get("scopes").Items() {
		quota.Scopes = append(quota.Scopes, model.QuotaScope{Name: scope.Text(), Operator: "Exists"})
	}
	for _, expression := range spec.Get("scopeSelector", "matchExpressions").Items() {
		scope := model.QuotaScope{Name: expression.Get("scopeName").Text(), Operator: expression.Get("operator").Text()}
		for _, value := range expression.Get("values").Items() {
			scope.Values = append(scope.Values, value.Text())
		}
		quota.Scopes = append(quota.Scopes, scope)
	}
	if spec.Get("scopes").Whole() && spec.Get("scopeSelector").Whole() {
		p.Model = &model.Model{Quota: quota}
	}
}

// limitFor says what pods or their claims use up of a quota's entry; false if nothing.
func limitFor(key string) (model.Limit, bool) {
	bound, resource, _ := strings.Cut(key, ".")
	class, counted, perClass := strings.Cut(key, ".storageclass.storage.k8s.io/")
	if !perClass {
		class = ""
		counted = key
	}
	switch {
	case counted == "persistentvolumeclaims" || key == "count/persistentvolumeclaims":
		return model.Limit{Key: key, OfClaims: true, Class: class}, true
	case counted == "requests.storage":
		return model.Limit{Key: key, Resource: "storage", OfClaims: true, Class: class}, true
	case key == "pods" || key == "count/pods":
		return model.Limit{Key: key}, true
	case key == "cpu" || key == "memory" || key == "ephemeral-storage" || strings.HasPrefix(key, "hugepages-"):
		return model.Limit{Key: key, Resource: key, Bound: model.Requests}, true
	case bound == "requests", bound == "limits" && !strings.Contains(resource, "/"):
		return model.Limit{Key: key, Resource: resource, Bound: model.Bound(bound)}, true
	}
	return model.Limit{}, false
}
