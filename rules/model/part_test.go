package model_test

import (
	"fmt"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

func read(t *testing.T, spec string, parts ...model.Part) []*model.Workload {
	t.Helper()
	text, err := yaml.YAMLToJSON([]byte("{apiVersion: example.com/v1, kind: Grid, metadata: {name: render}, spec: " + spec + "}"))
	if err != nil {
		t.Fatal(err)
	}
	_, root := manifest.Standalone(text)
	return model.ReadParts(root, parts)
}

// sizes returns each workload as "name units x pods".
func sizes(workloads []*model.Workload) string {
	var all []string
	for _, w := range workloads {
		units := w.Replicas.String()
		if w.Scaling != nil {
			units = fmt.Sprintf("%s..%s", w.Scaling.Min, w.Scaling.Max)
		}
		all = append(all, strings.TrimSpace(fmt.Sprintf("%s %s x %s", w.Part, units, w.Size())))
	}
	return strings.Join(all, ", ")
}

func TestPartsAreCounted(t *testing.T) {
	const pool = "spec.pools[*]."
	pools := model.Part{
		Name: pool + "name", Replicas: pool + "size", Min: pool + "min", Max: pool + "max", PerUnit: pool + "hosts",
		Defaults:   model.Defaults{Replicas: model.Exactly(0), Min: model.Exactly(0), Max: model.Unbounded, PerUnit: model.Exactly(1)},
		Autoscaled: model.Condition{Path: "spec.auto", Is: "true"}, Stopped: model.Condition{Path: pool + "off", Is: "true"},
	}
	for spec, want := range map[string]string{
		`{pools: [{name: a, size: 3, hosts: 2}, {size: 1}]}`:           "a 3 x 2, pools[1] 1 x 1",
		`{pools: {left: {size: 3}, right: {}, gone: null}}`:            "left 3 x 1, right 0 x 1",
		`{pools: [{name: a, size: 8, max: 5}, {name: b, min: 2}]}`:     "a 5 x 1, b 2 x 1",
		`{auto: true, pools: [{name: a, size: 8, min: 1, max: 5}]}`:    "a 1..5 x 1",
		`{auto: true, pools: [{name: a}]}`:                             "a 0..unbounded x 1",
		`{pools: [{name: a, size: 3, "off": true}]}`:                   "a 0 x 1",
		`{pools: [{name: a, size: 3, "off": "${OFF}"}]}`:               "a unknown x 1",
		`{auto: "${AUTO}", pools: [{name: a, size: 3}]}`:               "a unknown x 1",
		`{pools: [{name: a, size: 3, max: "${MAX}"}]}`:                 "a unknown x 1",
		`{pools: [{name: a, size: 3, min: "${MIN}"}]}`:                 "a unknown x 1",
		`{pools: [{name: a, size: 3, min: 4, max: 2}]}`:                "a unknown x 1",
		`{pools: [{name: a, size: -1}, {name: b, size: 1, hosts: x}]}`: "a unknown x 1, b 1 x unknown",
		`{pools: "${POOLS}"}`:                                          "unknown x unknown",
		`{pools: []}`:                                                  "",
		`{}`:                                                           "",
	} {
		if got := sizes(read(t, spec, pools)); got != want {
			t.Errorf("%s: got %q, want %q", spec, got, want)
		}
	}
}

func TestNestedListsAndOptionalParts(t *testing.T) {
	racks := model.Part{Name: "spec.zones[*].racks[*].name", Replicas: "spec.zones[*].racks[*].size", PerUnit: "spec.zones[*].hosts"}
	gateway := model.Part{If: model.Condition{Path: "spec.gateway"}, Called: "gateway", Defaults: model.Defaults{Replicas: model.Exactly(1)}}
	const zones = `zones: [{hosts: 2, racks: [{name: a, size: 1}, {name: b, size: 3}]}, {hosts: 4, racks: [{name: c}]}]`
	for spec, want := range map[string]string{
		"{" + zones + "}":   "a 1 x 2, b 3 x 2, c unknown x 4",
		`{gateway: {}}`:     "gateway 1 x 1",
		`{gateway: "${G}"}`: "gateway 1 x 1",
	} {
		if got := sizes(read(t, spec, racks, gateway)); got != want {
			t.Errorf("%s: got %q, want %q", spec, got, want)
		}
	}
}

func TestLabelsOfAPart(t *testing.T) {
	part := model.Part{Called: "db", Replicas: "spec.size", Template: "spec.template", Labels: model.PartLabels{
		Defaults: map[string]string{"tier": "data", "app": "default"}, From: []manifest.Path{"spec.labels"},
		Added: map[string]string{"set": "{metadata.name}-{part}", "role": "replica", "index": "*", "owner": "{spec.owner}"},
		First: map[string]string{"role": "primary"},
	}}
	w := read(t, `{size: 3, labels: {team: a, app: b}, template: {metadata: {labels: {app: own, set: own}}}}`, part)[0]
	first, rest := w.Pods[0], w.Pods[1]
	for label, want := range map[string]model.Answer{
		"tier=data": model.Yes, "team=a": model.Yes, "app=own": model.Yes, "set=render-db": model.Yes, "role=replica": model.Yes,
		"role=primary": model.No, "other=x": model.No, "index=0": model.Maybe, "owner=x": model.Maybe,
	} {
		key, value, _ := strings.Cut(label, "=")
		if got := (model.Selector{Known: true}).With(key, value).Match(rest.Labels); got != want {
			t.Errorf("%s: got %v, want %v", label, got, want)
		}
	}
	if got := fmt.Sprintf("%s %s %s %s", first.Labels.Get("role"), first.Among(w.Replicas), rest.Among(w.Replicas), w.Size()); got != "primary 1 2 1" {
		t.Errorf("got %q", got)
	}
}

func TestPodsWithoutATemplate(t *testing.T) {
	part := model.Part{
		Template: "spec.template", Resources: "spec.resources", Container: "db",
		Defaults: model.Defaults{Resources: []model.Resource{model.Request("cpu", "2")}},
	}
	for spec, want := range map[string]string{
		`{}`:                              "2 true",
		`{resources: {}}`:                 "0 true",
		`{resources: {limits: {cpu: 3}}}`: "3 true",
		`{resources: "${R}"}`:             "0 false",
		`{template: {spec: {containers: [{name: side, resources: {requests: {cpu: 1}}}]}}}`:                                "3 true",
		`{template: {spec: {containers: [{name: db, resources: {requests: {cpu: 1}}}]}}}`:                                  "1 true",
		`{resources: {requests: {cpu: 4}}, template: {spec: {containers: [{name: db, resources: {requests: {cpu: 1}}}]}}}`: "4 true",
	} {
		pod := read(t, spec, part)[0].Pods[0]
		if got := fmt.Sprint(pod.Cost("cpu", model.Requests, nil).Format(""), " ", pod.Whole); got != want {
			t.Errorf("%s: got %q, want %q", spec, got, want)
		}
	}
}
