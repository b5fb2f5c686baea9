package argocd

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/templates"
	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

func (s *source) helmUnit() *render.Unit {
	options := s.settings.below("helm")
	valueFiles, problem := s.valueFiles(options)
	fileParameters, read, unread := s.fileParameters(options.get("fileParameters"))
	request := helm.Request{
		Chart: s.charts.Chart(s.folder, s.from), At: s.at().Locate,
		Name:        cmp.Or(options.get("releaseName").Text(), s.name),
		Namespace:   cmp.Or(options.get("namespace").Text(), s.namespace()),
		KubeVersion: options.get("kubeVersion").Text(), APIVersions: texts(options.get("apiVersions")),
	}
	if manifest.IsPlaceholder(request.Name) {
		request.Name = ""
	}
	for _, file := range valueFiles {
		request.Values = append(request.Values, s.charts.File(file))
	}
	request.Values = slices.Concat(request.Values, inlineValues(options), s.parameters(options.get("parameters")), fileParameters)
	unit := request.Unit()
	if len(read) > 0 {
		unit.Scope.Sources, unit.UseOf = append(unit.Scope.Sources, read...), nil
	}
	unknown := filledLater(options.get("valueFiles"), options.get("parameters"), options.get("fileParameters"))
	if problem := cmp.Or(unknown, problem, unread); problem != nil {
		unit.Render = render.Failing(problem)
	}
	if problem != nil && s.lacksEnvironment(options.get("valueFiles")) {
		unit.Claims = nil
	}
	return unit
}

var unnamedVariant = manifest.Pattern(`^(values[-.])(\.ya?ml)$`)

// lacksEnvironment spots values-.yaml, which a parent chart writes if only its installer names the environment.
// The chart is then judged with each values-NAME.yaml that it has, as if nothing deployed it.
func (s *source) lacksEnvironment(valueFiles manifest.Field) bool {
	return slices.ContainsFunc(texts(valueFiles), func(name string) bool {
		return unnamedVariant().MatchString(name) && len(s.glob(filepath.Join(s.folder, unnamedVariant().ReplaceAllString(name, "${1}?*${2}")))) > 0
	})
}

// parameters are --set, and then --set-string.
func (s *source) parameters(list manifest.Field) []helm.Layer {
	var typed, forced []helm.Layer
	for _, parameter := range list.Items() {
		name, value := parameter.Get("name").Text(), parameter.Get("value")
		text := escapeCommas(s.expand(value.Text()))
		switch {
		case strings.Contains(text, templates.Unknown):
			forced = append(forced, helm.UnknownAt(name))
		case isTrue(parameter.Get("forceString")):
			forced = append(forced, helm.Set(helm.SetString, name+"="+text, value))
		default:
			typed = append(typed, helm.Set(helm.SetTyped, name+"="+text, value))
		}
	}
	return append(typed, forced...)
}

// escapeCommas keeps a value whole, unless it is a list in braces.
func escapeCommas(value string) string {
	if strings.HasPrefix(value, "{") && strings.HasSuffix(value, "}") {
		return value
	}
	return strings.NewReplacer(`\,`, `\,`, `,`, `\,`).Replace(value)
}

// fileParameters are --set-file.
func (s *source) fileParameters(list manifest.Field) (layers []helm.Layer, read []*manifest.File, _ *manifest.Problem) {
	for _, parameter := range list.Items() {
		entry := parameter.Get("path")
		path, problem := s.resolve(entry)
		if problem != nil {
			return layers, read, problem
		}
		file := s.inputs.File(path, s.from)
		if file.Read() != nil {
			return layers, read, missingFile(entry, "correct the path, or commit the file")
		}
		layer := helm.Set(helm.SetLiteral, parameter.Get("name").Text()+"="+string(file.Text), entry)
		if file.HoldsSecret() {
			layer = layer.Secret()
		}
		layers = append(layers, layer)
		read = append(read, file)
	}
	return layers, read, nil
}
