package rules_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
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

func sourceOf(t *testing.T, files clitest.Files) manifest.Source {
	folder := t.TempDir()
	files.Write(t, folder)
	t.Chdir(folder)
	return func(ctx context.Context, visit func(*manifest.Object, manifest.Value)) (*manifest.Result, error) {
		clitest.Must(t, os.Chdir(folder))
		return workingFolder(ctx, visit)
	}
}

func TestObjectsArePairedWithTheirEarlierSelves(t *testing.T) {
	type files = clitest.Files
	one, two, overlay := widget("shop", "a", "1"), widget("shop", "a", "2"), "resources: [a.yaml]\n"
	for name, c := range map[string]struct {
		base, head files
		want       string
	}{
		"changed":                 {base: files{"a.yaml": one}, head: files{"a.yaml": two}, want: "a 1 to 2"},
		"only written otherwise":  {base: files{"a.yaml": one}, head: files{"b.yaml": "# moved\n" + one}},
		"moved to another folder": {base: files{"x/a.yaml": one}, head: files{"y/a.yaml": two}, want: "a 1 to 2"},
		"moved with no namespace": {base: files{"x/a.yaml": widget("", "a", "1")}, head: files{"y/a.yaml": widget("", "a", "2")}, want: "a is new"},
		"one of two folders":      {base: files{"x/a.yaml": one, "y/a.yaml": two}, head: files{"x/a.yaml": one, "y/a.yaml": one}, want: "a 2 to 1"},
		"copied to a new folder":  {base: files{"x/a.yaml": one}, head: files{"x/a.yaml": one, "y/a.yaml": two}},
		"copies in one folder":    {base: files{"a.yaml": one, "b.yaml": two}, head: files{"a.yaml": two, "b.yaml": two}, want: "a 1 to 2"},
		"copies in one file":      {base: files{"a.yaml": one + one}, head: files{"a.yaml": two + two}},
		"renamed":                 {base: files{"a.yaml": one}, head: files{"a.yaml": widget("shop", "b", "1")}, want: "a is gone, b is new"},
		"broken base":             {base: files{"a.yaml": one + "\tx: 1\n"}, head: files{"a.yaml": two}},
		"refused base":            {base: files{"a.yaml": widget("shop", "a", "-1")}, head: files{"a.yaml": two}},
		"patch in the base":       {base: files{"a.yaml": widget("shop", "a", "null")}, head: files{"a.yaml": two}},
		"placeholder name":        {base: files{"a.yaml": widget("shop", "${N}", "1")}, head: files{"a.yaml": widget("shop", "${N}", "2")}},
		"overlay": {
			base: files{"o/kustomization.yaml": overlay, "o/a.yaml": one}, head: files{"o/kustomization.yaml": overlay, "o/a.yaml": two}, want: "a 1 to 2",
		},
		"overlay that did not build": {
			base: files{"o/kustomization.yaml": "resources: [a.yaml, gone.yaml]\n", "o/a.yaml": one}, head: files{"o/kustomization.yaml": overlay, "o/a.yaml": two},
		},
	} {
		t.Run(name, func(t *testing.T) {
			engine, err := rules.New(rules.Options{Kubernetes: fields.Newest, Systems: []*rules.System{widgets()}})
			clitest.Must(t, err)
			result, err := engine.Check(t.Context(), sourceOf(t, c.head), sourceOf(t, c.base))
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
