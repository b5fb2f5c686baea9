package helmfile

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
)

// This file executes the fields of a release that are templates even in a plain helmfile.

func (r *release) data() templateData {
	data := r.dataWith(r.values)
	data.namespace = r.fields.text("namespace")
	data.release = map[string]any{
		"Name": r.name, "Namespace": r.namespace, "Chart": r.chart, "ChartVersion": r.version,
		"Labels": r.labels, "KubeContext": r.kubeContext(),
	}
	return data
}

func (r *release) kubeContext() string {
	return cmp.Or(r.fields.text("kubeContext"), r.spec.text("kubeContext"), r.values.kubeContext, r.fields.below("helmDefaults").text("kubeContext"))
}

// chartField is also called directory.
func (r *release) chartField() value {
	for _, field := range []value{r.fields.last("chart"), r.spec.last("chart"), r.spec.last("directory")} {
		if field.isSet() {
			return field
		}
	}
	return r.item
}

// Helmfile's own limit on names that refer to each other.
const mostRounds = 6

func (r *release) executeTemplates() error {
	labels := fieldsOf(slices.Concat(r.spec["labels"], r.fields["commonLabels"])...)
	names := []value{r.spec.last("name"), r.spec.last("namespace"), r.chartField(), r.spec.last("version")}
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		names = append(names, labels.last(key))
	}
	r.takeNames(labels)
	for range mostRounds {
		before := r.data().release
		if err := r.execute(templatesIn(names)); err != nil {
			return err
		}
		r.takeNames(labels)
		if r.executed == nil || reflect.DeepEqual(before, r.data().release) {
			break
		}
	}
	return r.execute(r.otherTemplates())
}

func (r *release) takeNames(labels fields) {
	filled := func(field value) string { return strings.TrimSpace(r.filled(field.text())) }
	r.name, r.chart, r.version = filled(r.spec.last("name")), filled(r.chartField()), filled(r.spec.last("version"))
	r.namespace = cmp.Or(r.fields.text("namespace"), filled(r.spec.last("namespace")))
	r.labels = map[string]string{}
	for key := range labels {
		r.labels[key] = filled(labels.last(key))
	}
}

// template is the text of a field that has an action.
type template struct {
	text string
	at   value
}

func templatesIn(fields []value) (templates []template) {
	for _, field := range fields {
		if text := field.text(); strings.Contains(text, "{{") {
			templates = append(templates, template{text: text, at: field})
		}
	}
	return templates
}

func (r *release) otherTemplates() []template {
	texts := slices.Concat(r.spec.items("valuesTemplate"), r.spec.items("values"), r.spec.items("secrets"))
	texts = append(texts, r.spec.last("installedTemplate"), r.spec.last("conditionTemplate"))
	for _, entry := range r.spec.items("setTemplate") {
		texts = append(append(texts, entry.get("name"), entry.get("value"), entry.get("file")), entry.get("values").items()...)
	}
	templates := templatesIn(texts)
	for _, entry := range r.spec.items("valuesTemplate") {
		if entry.isMapping() {
			templates = append(templates, template{text: asTemplate(entry), at: entry})
		}
	}
	return templates
}

// asTemplate returns the text that Helmfile executes for a mapping in valuesTemplate.
func asTemplate(mapping value) string {
	text, _ := gotmpl.ToYAML(mapping.plain()) // it was decoded from YAML
	return text
}

func (r *release) execute(templates []template) error {
	if len(templates) == 0 {
		return nil
	}
	texts := make([]string, len(templates))
	for i, t := range templates {
		texts[i] = t.text
	}
	results, err := r.folder.execute(r.data(), texts, templates[0].at.locate)
	if r.executed == nil {
		r.executed = map[string]gotmpl.Result{}
	}
	for i, result := range results {
		if result.Failure != nil {
			err = cmp.Or(err, templateProblem(result.Failure, templates[i].at.locate()))
		} else {
			r.executed[texts[i]] = result
		}
	}
	return err
}

// filled returns the output of a template that has been executed, and any other text as it is.
func (r *release) filled(text string) string {
	result, executed := r.executed[text]
	if !executed {
		return text
	}
	if slices.ContainsFunc(result.Ways, func(way gotmpl.Output) bool { return way.Text != result.Ways[0].Text }) {
		return string(result.SteeredBy)
	}
	return result.Ways[0].Text
}

// filledMapping returns the content of a mapping in valuesTemplate.
func (r *release) filledMapping(entry value) map[string]any {
	result := r.executed[asTemplate(entry)]
	filled := value{steeredBy: result.SteeredBy}
	for _, way := range result.Ways {
		root, problem := manifest.TextFile("", way.AsYAML()).Whole().Decode()
		if problem != nil {
			return asMapping(withUnknownValues(entry.plain(), gotmpl.Program))
		}
		filled.ways = append(filled.ways, root)
	}
	return filled.mapping()
}
