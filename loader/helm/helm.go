// Package helm renders charts, and traces the fields of their output to the lines that wrote them.
package helm

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

const chartFileName = "Chart.yaml"

// Configured says how to render a chart. A chart with several is judged once for each.
type Configured struct {
	// Chart and Values are absolute paths.
	Chart     string
	Values    []string
	Name      string
	Namespace string
}

// Renderer renders the charts among the inputs.
type Renderer struct {
	inputs     *render.Inputs
	configured []Configured
}

// New returns a renderer, given the releases that the configuration lists.
func New(inputs *render.Inputs, configured []Configured) *Renderer {
	return &Renderer{inputs: inputs, configured: configured}
}

// chart is a folder with a Chart.yaml, subcharts included.
type chart struct {
	inputs *render.Inputs
	head   *manifest.File
	files  []*manifest.File
}

func (c *chart) folder() string { return filepath.Dir(c.head.Path) }

// Roots returns a unit for each way in which a chart is rendered as it stands.
func (r *Renderer) Roots(context.Context) (units []*render.Unit, _ error) {
	for _, c := range r.charts() {
		releases := slices.DeleteFunc(slices.Clone(r.configured), func(release Configured) bool { return release.Chart != c.folder() })
		if len(releases) == 0 {
			releases = []Configured{{}}
		}
		for _, release := range releases {
			units = append(units, c.unit(release))
		}
	}
	return units, nil
}

func (r *Renderer) charts() (charts []*chart) {
	heads := r.inputs.Called(chartFileName)
	for _, release := range r.configured {
		// A named values file stands for its chart, wherever that lies.
		for _, file := range r.inputs.Found {
			if slices.Contains(release.Values, file.Path) {
				heads = append(heads, r.inputs.File(filepath.Join(release.Chart, chartFileName), file))
			}
		}
	}
	byFolder := map[string]*chart{}
	for _, head := range heads {
		c := &chart{inputs: r.inputs, head: r.outermost(head)}
		if byFolder[c.folder()] == nil && isChartFile(c.head) {
			charts, byFolder[c.folder()] = append(charts, c), c
		}
	}
	for i := 0; len(charts) > 0 && i < len(r.inputs.Found); i++ {
		for folder := range files.Ancestors(r.inputs.Found[i].Path) {
			if c := byFolder[folder]; c != nil {
				c.files = append(c.files, r.inputs.Found[i])
				break
			}
		}
	}
	return charts
}

// outermost leads from a subchart to the chart whose values decide it.
func (r *Renderer) outermost(head *manifest.File) *manifest.File {
	holder := filepath.Dir(filepath.Dir(head.Path))
	if parent := filepath.Join(filepath.Dir(holder), chartFileName); filepath.Base(holder) == "charts" && r.inputs.Files.IsFile(parent) {
		return r.outermost(r.inputs.File(parent, head))
	}
	return head
}

// isChartFile is false for a library chart, which renders nothing, and for a manifest that only shares the name.
func isChartFile(head *manifest.File) bool {
	metadata := head.Whole().Value() // helm reports a broken one
	return head.Read() == nil && !metadata.Get("type").Is("library") && !metadata.Has("kind")
}

func (c *chart) unit(release Configured) *render.Unit {
	scope := &manifest.Scope{
		Kind: manifest.ChartScope, Name: path.Dir(c.head.Name), Namespace: cmp.Or(release.Namespace, "default"),
		StandInName: release.Name == "", StandInNamespace: release.Namespace == "",
	}
	sources := append([]*manifest.File{c.head}, c.files...)
	var names []string
	for _, values := range release.Values {
		file := c.inputs.File(values, c.head)
		sources, names = append(sources, file), append(names, file.Name)
	}
	scope.Sources = render.Distinct(sources)
	if len(names) > 0 {
		scope.Name += " with " + strings.Join(names, " and ")
	}
	manifests := slices.DeleteFunc(slices.Clone(c.files), func(file *manifest.File) bool {
		name := filepath.Base(file.Path)
		return name != chartFileName && name != "values.yaml" && !strings.Contains(filepath.ToSlash(file.Path[len(c.folder()):]), "/templates/")
	})
	return &render.Unit{
		Scope: scope, Head: c.head, Pinned: release.Chart != "", Claims: append(slices.Clone(manifests), c.head),
		Fallback: slices.DeleteFunc(manifests, func(file *manifest.File) bool { return file == c.head }),
		Render: func(ctx context.Context) (render.Output, error) {
			text, err := c.runHelm(ctx, release, scope.Namespace)
			if err != nil {
				return render.Output{}, manifest.NewNotRendered(manifest.LineOf(c.head, 1), err.Error(), "")
			}
			documents := manifest.TextFile(scope.Name, text).Documents()
			for _, document := range documents {
				_, inChart, _ := strings.Cut(sourceComment(document), "/")
				document.SetOrigin(c.originOf(inChart))
			}
			return render.Output{Documents: documents}, nil
		},
	}
}

func (c *chart) originOf(inChart string) manifest.Origin {
	if path := filepath.Join(c.folder(), inChart); files.Within(c.folder(), path) && c.inputs.Files.IsFile(path) {
		return templateOrigin{file: c.inputs.File(path, c.head)}
	}
	return packedOrigin{head: c.head, name: inChart}
}

func (c *chart) runHelm(ctx context.Context, release Configured, namespace string) ([]byte, error) {
	helm, err := exec.LookPath("helm")
	if err != nil {
		return nil, errors.New("helm is not installed")
	}
	if err := c.checkLinks(); err != nil {
		return nil, err
	}
	// A values schema may refer to others by URL, which helm would fetch.
	arguments := []string{"template", "--skip-schema-validation", "--namespace=" + namespace, "--kube-version=" + c.inputs.KubernetesVersion}
	for _, values := range release.Values {
		arguments = append(arguments, "--values="+values)
	}
	deadline, cancel := context.WithTimeout(ctx, c.inputs.Timeout)
	defer cancel()
	command := exec.CommandContext(deadline, helm, append(arguments, "--", cmp.Or(release.Name, "release-name"), c.folder())...)
	// No cluster, and no plugins.
	command.Env = append(os.Environ(), "KUBECONFIG="+os.DevNull, "HELM_KUBEAPISERVER=", "HELM_NO_PLUGINS=1", "HELM_DEBUG=false")
	var output, complaints cappedBuffer
	command.Stdout, command.Stderr, command.WaitDelay = &output, &complaints, time.Second
	switch err := command.Run(); {
	case deadline.Err() != nil:
		return nil, fmt.Errorf("helm did not finish in %s", c.inputs.Timeout)
	case err != nil:
		return nil, errors.New("helm: " + helmComplaint(complaints.buffer.String(), err))
	}
	return output.buffer.Bytes(), nil
}

// checkLinks refuses a chart that would make helm read a file outside the repository, or block on a pipe.
func (c *chart) checkLinks() error {
	return fs.WalkDir(c.inputs.Files.Sub(c.folder()), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Type()&fs.ModeSymlink == 0 {
			return err
		}
		path := filepath.Join(c.folder(), name)
		if _, err := c.inputs.Files.Confine(path); err != nil {
			return fmt.Errorf("%s links outside the repository", c.inputs.NameOf(path, c.head))
		}
		return nil
	})
}

var (
	helmError = manifest.Pattern(`(?m)^Error: (.*)`)
	// A parser's words may quote the rendered text, which may be a Secret's.
	parserDetail = manifest.Pattern(`(error converting YAML to JSON|error unmarshaling JSON).*`)
)

func helmComplaint(stderr string, err error) string {
	if match := helmError().FindStringSubmatch(stderr); match != nil {
		return manifest.Shorten(parserDetail().ReplaceAllString(match[1], "$1"), 400)
	}
	return err.Error()
}

// cappedBuffer stops a chart that writes without end.
type cappedBuffer struct{ buffer bytes.Buffer }

func (b *cappedBuffer) Write(chunk []byte) (int, error) {
	if b.buffer.Len()+len(chunk) > files.MaxFileBytes {
		return 0, files.ErrTooLarge
	}
	return b.buffer.Write(chunk)
}
