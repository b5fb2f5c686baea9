package rules_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
)

var widgetKind = manifest.GroupKind{Group: "example.com", Kind: "Widget"}

func widget(namespace, name, size string) string {
	return fmt.Sprintf("---\napiVersion: example.com/v1\nkind: Widget\nmetadata: {name: %q, namespace: %q}\nspec: {size: %s}\n", name, namespace, size)
}

// widgets is a system that tells of every change to a widget's size, and of every widget that comes or goes.
func widgets() *rules.System {
	catalog := &rules.Catalog{Name: "test"}
	sizes := rules.NewChecks[rules.Change[string]](catalog)
	rule := sizes.Add(rules.Rule{ID: "resized"}, func(p *rules.Pass, size rules.Change[string]) {
		p.Report("spec.size", "%s %s to %s", p.Name, size.Before, size.After)
	})
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{{
		GroupKind: widgetKind, Versions: []string{"v1"}, RequiredFields: rules.Paths{"spec.size"},
		Fields:  func(string) fields.Field { return fields.Manifest(fields.Object(fields.Keys{"size": fields.Count()})) },
		Changed: rules.CheckChange(sizes, func(p *rules.Pass) string { return p.Root.At("spec.size").Text() }),
		Relate: func(p *rules.Pass) {
			if p.IsNew() {
				p.ReportAs(rule, "", p.Name+" is new")
			}
			for _, gone := range p.Removed(widgetKind) {
				p.ReportAs(rule, "", gone.Name+" is gone")
			}
		},
	}}}
}

func sourceOf(tree clitest.Files) manifest.Source {
	memory := fstest.MapFS{}
	for name, text := range tree {
		memory[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return func(ctx context.Context, visit func(*manifest.Object, manifest.Value)) (*manifest.Result, error) {
		return loader.Load(ctx, loader.Options{Files: files.Memory(memory), Paths: []string{"."}, Render: true, RenderTimeout: time.Minute, MayBeEmpty: true}, visit)
	}
}

func TestObjectsArePairedWithTheirEarlierSelves(t *testing.T) {
	type tree = clitest.Files
	one, two, overlay := widget("shop", "a", "1"), widget("shop", "a", "2"), "resources: [a.yaml]\n"
	for name, c := range map[string]struct {
		base, head tree
		want       string
	}{
		"changed":                 {base: tree{"a.yaml": one}, head: tree{"a.yaml": two}, want: "a 1 to 2"},
		"only written otherwise":  {base: tree{"a.yaml": one}, head: tree{"b.yaml": "# moved\n" + one}},
		"moved to another folder": {base: tree{"x/a.yaml": one}, head: tree{"y/a.yaml": two}, want: "a 1 to 2"},
		"moved with no namespace": {base: tree{"x/a.yaml": widget("", "a", "1")}, head: tree{"y/a.yaml": widget("", "a", "2")}, want: "a is new"},
		"one of two folders":      {base: tree{"x/a.yaml": one, "y/a.yaml": two}, head: tree{"x/a.yaml": one, "y/a.yaml": one}, want: "a 2 to 1"},
		"copied to a new folder":  {base: tree{"x/a.yaml": one}, head: tree{"x/a.yaml": one, "y/a.yaml": two}},
		"copies in one folder":    {base: tree{"a.yaml": one, "b.yaml": two}, head: tree{"a.yaml": two, "b.yaml": two}, want: "a 1 to 2"},
		"copies in one file":      {base: tree{"a.yaml": one + one}, head: tree{"a.yaml": two + two}},
		"renamed":                 {base: tree{"a.yaml": one}, head: tree{"a.yaml": widget("shop", "b", "1")}, want: "a is gone, b is new"},
		"broken base":             {base: tree{"a.yaml": one + "\tx: 1\n"}, head: tree{"a.yaml": two}},
		"refused base":            {base: tree{"a.yaml": widget("shop", "a", "-1")}, head: tree{"a.yaml": two}},
		"patch in the base":       {base: tree{"a.yaml": widget("shop", "a", "null")}, head: tree{"a.yaml": two}},
		"placeholder name":        {base: tree{"a.yaml": widget("shop", "${N}", "1")}, head: tree{"a.yaml": widget("shop", "${N}", "2")}},
		"overlay": {
			base: tree{"o/kustomization.yaml": overlay, "o/a.yaml": one}, head: tree{"o/kustomization.yaml": overlay, "o/a.yaml": two}, want: "a 1 to 2",
		},
		"overlay that did not build": {
			base: tree{"o/kustomization.yaml": "resources: [a.yaml, gone.yaml]\n", "o/a.yaml": one}, head: tree{"o/kustomization.yaml": overlay, "o/a.yaml": two},
		},
	} {
		t.Run(name, func(t *testing.T) {
			engine, err := rules.New(rules.Options{Kubernetes: fields.Newest, Systems: []*rules.System{widgets()}})
			clitest.Must(t, err)
			result, err := engine.Check(t.Context(), sourceOf(c.head), sourceOf(c.base))
			clitest.Must(t, err)
			var messages []string
			for _, finding := range result.Findings {
				messages = append(messages, finding.Message)
			}
			slices.Sort(messages)
			clitest.Equal(t, strings.Join(messages, ", "), c.want)
		})
	}
}
