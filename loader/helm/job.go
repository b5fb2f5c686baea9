package helm

import (
	"context"
	"maps"
	"path"
	"runtime/debug"
	"slices"
	"strings"
	"unicode"

	"helm.sh/helm/v4/pkg/chart/common"
	commonutil "helm.sh/helm/v4/pkg/chart/common/util"
	chart "helm.sh/helm/v4/pkg/chart/v2"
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
	Options          jobOptions
}

// jobOptions are what a probe may change beside the values.
type jobOptions struct {
	// Lenient lets required and fail pass, as helm lint does.
	Lenient bool
	// NextVersion and NextAppVersion give every chart another one.
	NextVersion, NextAppVersion bool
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
	// Omitted are the templates that need a missing dependency.
	Omitted []string
	Error   string
	// Unloadable is the digest of the chart whose files the error is about, if it is about no template.
	Unloadable string
}

type jobDocument struct {
	Template string
	Text     []byte
}

// Helm limits include to 1,000 levels, which this holds, but not tpl, which copies all templates at each level.
const mostStackBytes = 32 << 20

var renderJob = worker.Define("helm", func(in jobInput, ask worker.Ask) (out jobOutput) {
	defer debug.SetMaxStack(debug.SetMaxStack(mostStackBytes))
	if err := out.render(in, ask); err != nil {
		out.Error = err.Error()
	}
	return out
})

func (out *jobOutput) render(in jobInput, ask worker.Ask) error {
	root, err := out.assemble(in.Chart, ask)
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
	for _, c := range withSubcharts(root) {
		if c.Raw == nil {
			out.Missing = append(out.Missing, c.ChartFullPath())
		}
		if in.Options.NextVersion {
			c.Metadata.Version = "9" + strings.TrimPrefix(c.Metadata.Version, "v")
		}
		if in.Options.NextAppVersion {
			c.Metadata.AppVersion = "9" + strings.TrimPrefix(c.Metadata.AppVersion, "v")
		}
	}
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
	helm := engine.Engine{LintMode: in.Options.Lenient, CustomTemplateFuncs: quickerFunctions()}
	texts, err := helm.RenderWithContext(context.Background(), root, top)
	for err != nil && out.omit(root, err.Error()) {
		texts, err = helm.RenderWithContext(context.Background(), root, top)
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if !strings.HasSuffix(name, notesFileName) {
			out.add(name, texts[name])
		}
	}
	return err
}

// add cuts a template's output where helm does: at three dashes that start a line, whatever follows them.
func (out *jobOutput) add(template, text string) {
	for part := range strings.SplitSeq("\n"+strings.TrimLeftFunc(text, unicode.IsSpace), "\n---") {
		if part := strings.TrimLeftFunc(part, unicode.IsSpace); part != "" {
			out.Documents = append(out.Documents, jobDocument{Template: template, Text: []byte(strings.TrimSuffix(part, "\n") + "\n")})
		}
	}
}

// Each costs another render.
const mostOmitted = 30

// omit takes out the template that failed, if a missing dependency explains it, and reports whether it did.
func (out *jobOutput) omit(root *chart.Chart, message string) bool {
	failed := templatePlace().FindStringSubmatch(message)
	explains := func(name string) bool {
		return undefinedTemplate().MatchString(message) || (strings.Contains(message, "nil pointer") && strings.Contains(message, "."+path.Base(name)+"."))
	}
	if failed == nil || len(out.Omitted) == mostOmitted || !slices.ContainsFunc(out.Missing, explains) {
		return false
	}
	for _, c := range withSubcharts(root) {
		isFailed := func(file *common.File) bool { return path.Join(c.ChartFullPath(), file.Name) == failed[1] }
		if slices.ContainsFunc(c.Templates, isFailed) {
			c.Templates = slices.DeleteFunc(slices.Clone(c.Templates), isFailed)
			out.Omitted = append(out.Omitted, failed[1])
			return true
		}
	}
	return false
}
