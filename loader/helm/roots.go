package helm

import (
	"cmp"
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Configured says how to render a chart. A chart with several is judged once for each.
type Configured struct {
	// Chart and Values are absolute paths.
	Chart  string
	Values []string
	// Set are arguments of helm's --set, which win over Values.
	Set       []string
	Name      string
	Namespace string
}

// Roots returns a unit for each way in which a chart is rendered as it stands.
func (r *Renderer) Roots(ctx context.Context) ([]*render.Unit, error) {
	units, err := parallel.Map(ctx, r.heads(), func(head *manifest.File) ([]*render.Unit, error) {
		if !isChartFile(head) {
			return nil, nil
		}
		return r.rootsOf(head), nil
	})
	return slices.Concat(units...), err
}

func (r *Renderer) heads() []*manifest.File {
	heads := r.inputs.Called(chartFileName)
	for _, release := range r.configured {
		// A named values file stands for its chart, wherever that lies.
		for _, file := range r.inputs.Found {
			if slices.Contains(release.Values, file.Path) {
				heads = append(heads, r.inputs.File(filepath.Join(release.Chart, chartFileName), file))
			}
		}
	}
	for i, head := range heads {
		heads[i] = r.outermost(head)
	}
	return render.Distinct(heads)
}

// outermost leads from a subchart to the chart whose values decide it.
func (r *Renderer) outermost(head *manifest.File) *manifest.File {
	holder := filepath.Dir(filepath.Dir(head.Path))
	if parent := filepath.Join(filepath.Dir(holder), chartFileName); filepath.Base(holder) == chartsFolder && r.inputs.Files.IsFile(parent) {
		return r.outermost(r.inputs.File(parent, head))
	}
	return head
}

// isChartFile is false for a library chart, which renders nothing, and for a manifest that only shares the name.
func isChartFile(head *manifest.File) bool {
	metadata := head.Whole().Value() // helm reports a broken one
	return head.Read() == nil && !metadata.Get("type").Is("library") && !metadata.Has("kind")
}

var valuesVariant = manifest.Pattern(`^values[-.][^/]+\.ya?ml$`)

// isValuesVariant reports whether a chart's file is values-NAME.yaml or values.NAME.yaml.
func isValuesVariant(name string) bool {
	return strings.HasPrefix(name, "values") && valuesVariant().MatchString(name) && !strings.HasPrefix(name, "values.schema.")
}

func (r *Renderer) rootsOf(head *manifest.File) (units []*render.Unit) {
	folder := filepath.Dir(head.Path)
	releases := slices.DeleteFunc(slices.Clone(r.configured), func(release Configured) bool { return release.Chart != folder })
	if len(releases) == 0 {
		entries, _ := r.inputs.Files.ReadDir(folder) // the render reports it
		for _, entry := range entries {
			if path := filepath.Join(folder, entry.Name()); isValuesVariant(entry.Name()) && r.inputs.Files.IsFile(path) {
				releases = append(releases, Configured{Values: []string{path}})
			}
		}
	}
	if len(releases) == 0 {
		releases = []Configured{{}}
	}
	for _, release := range releases {
		units = append(units, r.root(head, release))
	}
	return units
}

func (r *Renderer) root(head *manifest.File, release Configured) *render.Unit {
	request := Request{Chart: r.Chart(filepath.Dir(head.Path), head), Name: release.Name, Namespace: release.Namespace}
	var names []string
	for _, values := range release.Values {
		file := r.inputs.File(values, head)
		request.Values = append(request.Values, r.File(file))
		names = append(names, file.Name)
	}
	for _, argument := range release.Set {
		request.Values = append(request.Values, Set(SetTyped, argument, manifest.Field{}))
	}
	unit := request.Unit()
	unit.Head = head
	unit.Pinned = release.Chart != ""
	unit.Scope.Name = path.Dir(head.Name)
	unit.Claims = slices.DeleteFunc(slices.Clone(unit.Claims), request.Chart.publishedBeside())
	if len(names) > 0 {
		unit.Scope.Name += " with " + strings.Join(names, " and ")
	}
	return unit
}

// publishedBeside tells the Chart.yaml of each dependency that lies beside the chart and is asked for by URL.
// The checkout is then the source of a chart repository, whose users install each chart by itself too.
func (c *Chart) publishedBeside() func(*manifest.File) bool {
	heads := map[*manifest.File]bool{}
	for sub := range c.all() {
		if sub.entry != nil && !strings.HasPrefix(sub.entry.repository, fileScheme) {
			copied := cmp.Or(sub.entry.unused, sub.folder)
			heads[copied.head] = filepath.Dir(copied.path) == filepath.Dir(c.path)
		}
	}
	return func(file *manifest.File) bool { return heads[file] }
}
