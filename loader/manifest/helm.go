package manifest

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const chartFileName = "Chart.yaml"

// Release says how to render a chart. A chart with several is judged once for each.
type Release struct {
	// Chart and Values are absolute paths.
	Chart     string
	Values    []string
	Name      string
	Namespace string
}

// chart is a folder with a Chart.yaml, subcharts included.
type chart struct {
	*inventory
	head  *File
	files []*File
}

func (c *chart) folder() string { return filepath.Dir(c.head.Path) }

func chartUnits(v *inventory) (units []*unit) {
	heads := v.filesCalled(chartFileName)
	for _, release := range v.options.Releases {
		// A named values file stands for its chart, wherever that lies.
		for _, values := range release.Values {
			if file := v.byPath[values]; file != nil {
				heads = append(heads, v.reach(filepath.Join(release.Chart, chartFileName), file))
			}
		}
	}
	var charts []*chart
	byFolder := map[string]*chart{}
	for _, head := range heads {
		if head = v.outermostChart(head); byFolder[filepath.Dir(head.Path)] == nil && isChartFile(head) {
			c := &chart{inventory: v, head: head}
			charts, byFolder[c.folder()] = append(charts, c), c
		}
	}
	for i := 0; len(charts) > 0 && i < len(v.found); i++ {
		for folder := range Ancestors(v.found[i].Path) {
			if c := byFolder[folder]; c != nil {
				c.files = append(c.files, v.found[i])
				break
			}
		}
	}
	for _, c := range charts {
		releases := slices.DeleteFunc(slices.Clone(v.options.Releases), func(r Release) bool { return r.Chart != c.folder() })
		if len(releases) == 0 {
			releases = []Release{{}}
		}
		for _, release := range releases {
			units = append(units, c.unit(release))
		}
	}
	return units
}

// outermostChart leads from a subchart to the chart whose values decide it.
func (v *inventory) outermostChart(head *File) *File {
	holder := filepath.Dir(filepath.Dir(head.Path))
	if parent := filepath.Join(filepath.Dir(holder), chartFileName); filepath.Base(holder) == "charts" && isRegular(parent) {
		return v.outermostChart(v.reach(parent, head))
	}
	return head
}

// isChartFile is false for a library chart, which renders nothing, and for a manifest that only shares the name.
func isChartFile(head *File) bool {
	if head.read() != nil {
		return false
	}
	metadata := wholeOf(head).value() // helm reports a broken one
	return !metadata.Get("type").Is("library") && !metadata.Has("kind")
}

func (c *chart) unit(release Release) *unit {
	sources := append([]*File{c.head}, c.files...)
	var names []string
	for _, values := range release.Values {
		file := c.reach(values, c.head)
		sources, names = append(sources, file), append(names, file.Name)
	}
	manifests := slices.DeleteFunc(slices.Clone(c.files), func(file *File) bool {
		name := filepath.Base(file.Path)
		return name != chartFileName && name != "values.yaml" && !slices.Contains(segments(file.Path[len(c.folder()):]), "templates")
	})
	u := newUnit(ChartScope, c.head, distinct(sources), manifests)
	u.scope.Namespace = cmp.Or(release.Namespace, "default")
	if len(names) > 0 {
		u.scope.Name += " with " + strings.Join(names, " and ")
	}
	u.produce = func(output *File) ([]*document, *failure) {
		var err error
		if output.Text, err = c.runHelm(release, u.scope.Namespace); err != nil {
			return nil, &failure{reason: err.Error()}
		}
		documents := split(output)
		for _, document := range documents {
			_, inChart, _ := strings.Cut(sourceComment(document), "/")
			document.ownExtras().origin = c.originOf(inChart)
		}
		return documents, nil
	}
	return u
}

func (c *chart) originOf(inChart string) origin {
	if path := filepath.Join(c.folder(), inChart); Within(c.folder(), path) && isRegular(path) {
		return templateOrigin{c.reach(path, c.head)}
	}
	return packedOrigin{c.head, inChart}
}

func (c *chart) runHelm(release Release, namespace string) ([]byte, error) {
	helm, err := exec.LookPath("helm")
	if err != nil {
		return nil, errors.New("helm is not installed")
	}
	if err := c.checkLinks(); err != nil {
		return nil, err
	}
	// A values schema may refer to others by URL, which helm would fetch.
	arguments := []string{"template", "--skip-schema-validation", "--namespace=" + namespace, "--kube-version=" + c.options.KubernetesVersion}
	for _, values := range release.Values {
		arguments = append(arguments, "--values="+values)
	}
	deadline, cancel := context.WithTimeout(context.Background(), c.options.RenderTimeout)
	defer cancel()
	command := exec.CommandContext(deadline, helm, append(arguments, "--", cmp.Or(release.Name, "release-name"), c.folder())...)
	// No cluster, and no plugins.
	command.Env = append(os.Environ(), "KUBECONFIG="+os.DevNull, "HELM_KUBEAPISERVER=", "HELM_NO_PLUGINS=1", "HELM_DEBUG=false")
	var output, complaints cappedBuffer
	command.Stdout, command.Stderr, command.WaitDelay = &output, &complaints, time.Second
	switch err := command.Run(); {
	case deadline.Err() != nil:
		return nil, fmt.Errorf("helm did not finish in %s", c.options.RenderTimeout)
	case err != nil:
		return nil, errors.New("helm: " + helmComplaint(complaints.buffer.String(), err))
	}
	return output.buffer.Bytes(), nil
}

// checkLinks refuses a chart that would make helm read a file outside the repository, or block on a pipe.
func (c *chart) checkLinks() error {
	readable := c.readableFrom(c.folder())
	return filepath.WalkDir(c.folder(), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type()&fs.ModeSymlink != 0 && !MayRead(path, readable...) {
			return fmt.Errorf("%s links outside the repository", c.reach(path, c.head).Name)
		}
		return err
	})
}

var (
	helmError = pattern(`(?m)^Error: (.*)`)
	// A parser's words may quote the rendered text, which may be a Secret's.
	parserDetail = pattern(`(error converting YAML to JSON|error unmarshaling JSON).*`)
)

func helmComplaint(stderr string, err error) string {
	if match := helmError().FindStringSubmatch(stderr); match != nil {
		return Shorten(parserDetail().ReplaceAllString(match[1], "$1"), 400)
	}
	return err.Error()
}

// cappedBuffer stops a chart that writes without end.
type cappedBuffer struct{ buffer bytes.Buffer }

func (b *cappedBuffer) Write(chunk []byte) (int, error) {
	if b.buffer.Len()+len(chunk) > MaxFileBytes {
		return 0, errFileTooLarge
	}
	return b.buffer.Write(chunk)
}
