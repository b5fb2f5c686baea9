package helm

import (
	"bytes"
	"context"
	"encoding/gob"
	"maps"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/engine"

	"github.com/replicalint/replicalint/internal/worker"
)

// This file is the part that runs in a worker.

type jobInput struct {
	Chart                        jobChart
	Name, Namespace, KubeVersion string
	APIVersions                  []string
	// Defaults is empty unless it replaces the chart's own.
	Values, Defaults []byte
}

// jobChart names a chart's files by their digest, which is empty for a missing dependency.
type jobChart struct {
	Digest string
	// StandsFor counts from 1 the item of the parent's dependencies that the chart was found for.
	StandsFor int
	Subcharts []jobChart
}

type jobOutput struct {
	Documents []jobDocument
	// Missing are the missing dependencies that the values leave enabled, named as their templates would be.
	Missing []string
	Error   string
}

type jobDocument struct {
	Template string
	Text     []byte
}

var renderJob = worker.Define("helm", func(in jobInput, ask worker.Ask) (out jobOutput) {
	if err := out.render(in, ask); err != nil {
		out.Error = err.Error()
	}
	return out
})

func (out *jobOutput) render(in jobInput, ask worker.Ask) error {
	root, err := assemble(in.Chart, ask)
	if err != nil {
		return err
	}
	values, err := decodeValues(in.Values)
	if err == nil && len(in.Defaults) > 0 {
		root.Values, err = decodeValues(in.Defaults)
	}
	if err == nil {
		err = chartutil.ProcessDependencies(root, values)
	}
	if err != nil {
		return err
	}
	out.Missing = missingBelow(root)
	served, err := capabilities(in.KubeVersion, in.APIVersions)
	if err != nil {
		return err
	}
	options := common.ReleaseOptions{Name: in.Name, Namespace: in.Namespace, Revision: 1, IsInstall: true}
	// A schema may refer to others by URL, which helm would fetch.
	top, err := commonutil.ToRenderValuesWithSchemaValidation(root, values, options, served, true)
	if err != nil {
		return err
	}
	texts, err := engine.Engine{}.RenderWithContext(context.Background(), root, top)
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if !strings.HasSuffix(name, "NOTES.txt") {
			out.add(name, texts[name])
		}
	}
	return err
}

// add cuts a template's output where helm does: at three dashes that start a line, whatever follows them.
func (out *jobOutput) add(template, text string) {
	for part := range strings.SplitSeq("\n"+strings.TrimSpace(text), "\n---") {
		if part := strings.TrimSpace(part); part != "" {
			out.Documents = append(out.Documents, jobDocument{Template: template, Text: []byte(part + "\n")})
		}
	}
}

// assemble returns a tree of charts that helm may change.
func assemble(described jobChart, ask worker.Ask) (*chart.Chart, error) {
	c := chart.Chart{Metadata: &chart.Metadata{APIVersion: chart.APIVersionV2, Version: "0.0.0"}}
	if described.Digest != "" {
		original, err := load(described.Digest, ask)
		if err != nil {
			return nil, err
		}
		c = *original
		c.Metadata = new(*c.Metadata)
		c.Metadata.Dependencies = slices.Clone(c.Metadata.Dependencies)
		for i, entry := range c.Metadata.Dependencies {
			c.Metadata.Dependencies[i] = new(*entry)
		}
	}
	for _, below := range described.Subcharts {
		sub, err := assemble(below, ask)
		if err != nil {
			return nil, err
		}
		// Helm silently ignores the alias of a dependency in another version.
		if below.StandsFor > 0 && below.StandsFor <= len(c.Metadata.Dependencies) {
			entry := c.Metadata.Dependencies[below.StandsFor-1]
			sub.Metadata.Name, entry.Version = entry.Name, sub.Metadata.Version
		}
		c.AddDependency(sub)
	}
	return &c, nil
}

func missingBelow(c *chart.Chart) (names []string) {
	for _, sub := range c.Dependencies() {
		if sub.Raw == nil {
			names = append(names, sub.ChartFullPath())
		}
		names = append(names, missingBelow(sub)...)
	}
	return names
}

// loaded holds the charts that this worker has read, and the size of their files.
var loaded struct {
	byDigest map[string]*chart.Chart
	size     int
}

// Few charts serve many releases, but the rest must not add up to the worker's limit.
const mostLoadedBytes = 16 << 20

func load(digest string, ask worker.Ask) (*chart.Chart, error) {
	if c := loaded.byDigest[digest]; c != nil {
		return c, nil
	}
	encoded, err := ask("chart", digest)
	if err != nil {
		return nil, err
	}
	var files []*archive.BufferedFile
	if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&files); err != nil {
		return nil, err
	}
	c, err := loader.LoadFiles(files)
	if err != nil {
		return nil, err
	}
	if loaded.byDigest == nil || loaded.size > mostLoadedBytes {
		loaded.byDigest, loaded.size = map[string]*chart.Chart{}, 0
	}
	loaded.byDigest[digest], loaded.size = c, loaded.size+len(encoded)
	return c, nil
}
