package helm_test

import (
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// open returns the chart in the folder c below the working folder.
func open(t *testing.T) *helm.Chart {
	t.Helper()
	disk, err := files.Disk()
	Must(t, err)
	inputs := &render.Inputs{Files: disk, Timeout: time.Minute, KubernetesVersion: "1.34"}
	head := inputs.Add(manifest.FileAt(disk, "c/Chart.yaml"))
	return helm.New(inputs, nil).Chart(filepath.Dir(head.Path), head)
}

func values(text string) helm.Layer {
	return new(helm.Renderer).File(manifest.TextFile("values", []byte(text)))
}

func asJSON(t *testing.T, documents []*manifest.Document) (texts []string) {
	t.Helper()
	for _, document := range documents {
		text, err := document.Value().MarshalJSON()
		Must(t, err)
		texts = append(texts, string(text))
	}
	slices.Sort(texts)
	return texts
}

const dump = `apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Release.Name }}-{{ .Chart.Name }}, namespace: {{ .Release.Namespace }}}
data:
  values: {{ toJson .Values | quote }}
  numbers: {{ printf "%v %v %T" .Values.large .Values.set .Values.set | quote }}
  about: {{ list .Template.Name .Release.IsInstall .Release.Revision .Capabilities.KubeVersion.Minor (.Files.Glob "files/*" | len) | quote }}
---apiVersion: v1
kind: ConfigMap
metadata: {name: {{ .Chart.Name }}-text}
data:
  text: |
    {{ tpl (.Files.Get "files/a.txt") . }}
`

func TestOutputIsThatOfHelmTemplate(t *testing.T) {
	program := Tool(t, "helm")
	const given = "large: 1000000\ngone: null\nlist: [3]\nglobal: {region: south}\ntags: {extra: false}\none: {own: 5}\n"
	folder := Files{
		"c/Chart.yaml": "apiVersion: v2\nname: c\nversion: 1.0.0\ndependencies:\n" +
			"- {name: sub, version: 1.x, alias: one, import-values: [data, {child: nested, parent: imported}]}\n" +
			"- {name: sub, version: 1.x, alias: two, condition: two.enabled}\n- {name: sub, version: 1.x, alias: three, tags: [extra]}\n",
		"c/values.yaml": "gone: 1\nlist: [1, 2]\nglobal: {region: north, tier: 1}\ntwo: {enabled: true}\n", "given.yaml": given,
		"c/templates/dump.yaml": dump, "c/templates/NOTES.txt": "no: manifest: here", "c/.helmignore": "b.txt\n",
		"c/files/a.txt": "\ufeffin {{ .Release.Namespace }}", "c/files/b.txt": "",
		"c/charts/sub/Chart.yaml": "apiVersion: v2\nname: sub\nversion: 1.1.0\n", "c/charts/sub/templates/dump.yaml": dump,
		"c/charts/sub/values.yaml": "own: 1\nexports: {data: {exported: 1}}\nnested: {deep: 2}\n",
	}.Enter(t)
	Must(t, exec.Command(program, "create", filepath.Join(folder, "c", "charts", "starter")).Run())
	const set = "set=1000000,list[1]=x,starter.autoscaling.enabled=true"
	want, err := exec.Command(program, "template", "web", "c", "--namespace=shop", "--kube-version=1.34.0", "--values=given.yaml", "--set="+set, "--set-string=text=7").Output()
	Must(t, err)

	layers := []helm.Layer{values(given), helm.Set(helm.SetTyped, set, manifest.Field{}), helm.Set(helm.SetString, "text=7", manifest.Field{})}
	chart := open(t)
	// The first render must leave nothing behind in the chart that a worker keeps.
	for _, request := range []helm.Request{{Chart: chart, Values: []helm.Layer{values("two: {enabled: false}")}}, {Chart: chart, Name: "web", Namespace: "shop", Values: layers}} {
		output, err := request.Render(t.Context())
		Must(t, err)
		if request.Name != "" {
			Equal(t, asJSON(t, output.Documents), asJSON(t, manifest.TextFile("", want).Documents()))
		}
	}
}

var shop = Files{
	"c/Chart.yaml":  "apiVersion: v2\nname: c\nversion: 1.0.0\n",
	"c/values.yaml": "size: 2\nsurge: 1\nmode: rolling\nautoscaled: false\nimage: app\nresources: {}\nlive: true\n",
	"c/templates/web.yaml": `{{ if .Values.live }}
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  {{ if not .Values.autoscaled }}replicas: {{ int .Values.size }}{{ end }}
  minReadySeconds: 5
  strategy:
    type: {{ if eq .Values.mode "recreate" }}Recreate{{ else }}RollingUpdate{{ end }}
    rollingUpdate:
      maxSurge: {{ .Values.surge }}
      {{ with .Values.maxUnavailable }}maxUnavailable: {{ . }}{{ end }}
  template:
    spec:
      containers:
      - {name: app, image: "{{ .Values.image }}", resources: {{ toJson .Values.resources }} }
{{ end }}`,
}

func TestWhatRestsOnAnUnknownValueIsUnknown(t *testing.T) {
	shop.Enter(t)
	chart := open(t)
	fields := map[string]manifest.Path{
		"replicas": "spec.replicas", "literal": "spec.minReadySeconds", "type": "spec.strategy.type", "surge": "spec.strategy.rollingUpdate.maxSurge",
		"unavailable": "spec.strategy.rollingUpdate.maxUnavailable", "resources": "spec.template.spec.containers[0].resources",
	}
	for _, c := range []struct {
		layers []helm.Layer
		known  string
	}{
		{layers: []helm.Layer{helm.Unknown()}},
		{layers: []helm.Layer{values("live: true\nsize: 3"), helm.Unknown()}},
		{layers: []helm.Layer{helm.Unknown(), values("live: true\nsize: 3\nsurge: 2")}, known: "literal surge"},
		{layers: []helm.Layer{helm.Unknown(), values("live: true\nsize: 3\nautoscaled: false\nmode: rolling")}, known: "literal replicas type"},
		{layers: []helm.Layer{helm.UnknownAt("image")}, known: "literal replicas resources surge type unavailable"},
		{layers: []helm.Layer{helm.UnknownAt("live")}},
		{layers: []helm.Layer{helm.UnknownBelow("resources")}, known: "literal replicas surge type unavailable"},
		{layers: []helm.Layer{values("size: ${SIZE}\nmode: ref+vault://a/b\nsurge: ENC[data]")}, known: "literal resources unavailable"},
		{layers: []helm.Layer{values("size: 3\nmode: recreate").Secret()}, known: "literal replicas resources surge unavailable"},
	} {
		output, err := helm.Request{Chart: chart, Values: c.layers}.Render(t.Context())
		Must(t, err)
		content := output.Documents[0].Objects()[0].Value()
		known := slices.DeleteFunc(slices.Sorted(maps.Keys(fields)), func(name string) bool { return !content.At(fields[name]).Whole() })
		Equal(t, strings.Join(known, " "), c.known)
	}
}

func TestASecretLayerShowsNoLineAndNoString(t *testing.T) {
	shop.Enter(t)
	output, err := helm.Request{Chart: open(t), Values: []helm.Layer{values("image: hunter2\nsize: 3 # hunter2\n").Secret()}}.Render(t.Context())
	Must(t, err)
	Lacks(t, string(output.Documents[0].Text()), "hunter2")
	at := output.Documents[0].Objects()[0].Locate("spec.replicas")
	Equal(t, []any{at.File.Name, at.Line, at.Excerpt, at.Value, at.Via.Rendered}, []any{"values", 2, manifest.Excerpt{}, manifest.Span{}, ""})
}

func TestDefaultsReplaceTheChartsOwn(t *testing.T) {
	shop.Enter(t)
	request := helm.Request{Chart: open(t), Defaults: []helm.Layer{values("live: true\nmode: a\nsize: 4\n")}}
	output, err := request.Render(t.Context())
	Must(t, err)
	object := output.Documents[0].Objects()[0]
	Equal(t, object.Value().At("spec.strategy.rollingUpdate.maxSurge").Set(), false)
	Equal(t, object.Locate("spec.replicas").Line, 3)
}

func TestAMappingThatIsCopiedWholeSitsInTheValues(t *testing.T) {
	shop.Enter(t)
	output, err := helm.Request{Chart: open(t), Values: []helm.Layer{values("other: {limits: 1}\nresources:\n  limits: {cpu: 1}\n")}}.Render(t.Context())
	Must(t, err)
	at := output.Documents[0].Objects()[0].Locate("spec.template.spec.containers[0].resources.requests")
	Equal(t, []any{at.File.Name, at.Line, at.Via.File.Name}, []any{"values", 2, "c/templates/web.yaml"})
}

func TestAnObjectVariesIfItsTemplateAsksTheClusterOrTheClock(t *testing.T) {
	Files{
		"c/Chart.yaml":             shop["c/Chart.yaml"],
		"c/templates/_helpers.tpl": `{{ define "stamp" }}{{ template "time" }}{{ end }}{{ define "time" }}{{ now | date "2006" }}{{ end }}`,
		"c/templates/a.yaml":       Job(`a{{ include "stamp" . }}`, "1", "1"), "c/templates/b.yaml": Job("b{{ $.Release.Revision }}", "1", "1"),
		"c/templates/c.yaml": Job("c{{ .Release.Name }}", "1", "1"),
	}.Enter(t)
	output, err := helm.Request{Chart: open(t)}.Render(t.Context())
	Must(t, err)
	for i, want := range []bool{true, true, false} {
		Equal(t, output.Varies[0](output.Documents[i].Objects()[0]), want)
	}
}
