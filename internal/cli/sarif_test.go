package cli_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/xeipuuv/gojsonschema"

	. "github.com/replicalint/replicalint/internal/clitest"
)

// sarifSchema returns the standard's schema, from go-sarif's source. Its own Validate would judge its re-encoding, and not our bytes.
func sarifSchema(t *testing.T) *gojsonschema.Schema {
	folder, err := exec.Command("go", "list", "-f", "{{.Dir}}", reflect.TypeFor[sarif.Report]().PkgPath()).Output()
	Must(t, err)
	source := Read(t, filepath.Join(strings.TrimSpace(string(folder)), "schema.go"))
	schema, err := gojsonschema.NewSchema(gojsonschema.NewStringLoader(source[strings.Index(source, "`")+1 : strings.LastIndex(source, "`")]))
	Must(t, err)
	return schema
}

func TestSARIF(t *testing.T) {
	schema := sarifSchema(t)
	Files{
		"a b.yaml": faultyJob, "web.yaml": Deployment("web", "3"), "pdb.yaml": Budget("web", "3"), "clean.yaml": soundJob,
		"z/kustomization.yaml": "helmCharts: [{name: c, repo: 'https://charts.example.com'}]\n",
	}.Enter(t)
	report := func(args ...string) []*sarif.Result {
		text := Run(append([]string{"check", "--format=sarif"}, args...)...).Stdout
		verdict, err := schema.Validate(gojsonschema.NewStringLoader(text))
		Must(t, err)
		Equal(t, fmt.Sprint(verdict.Errors()), "[]")
		log, err := sarif.FromString(text)
		Must(t, err)
		return log.Runs[0].Results
	}
	Equal(t, len(report("clean.yaml")), 0)
	results := report()
	job, budget := results[0], results[1]
	edit := job.Fixes[0].ArtifactChanges[0].Replacements[0]
	Equal(t, fmt.Sprintln(*job.RuleID, job.Level, *job.Locations[0].PhysicalLocation.ArtifactLocation.URI, *edit.DeletedRegion.StartLine,
		*edit.DeletedRegion.StartColumn, *edit.DeletedRegion.EndColumn, *edit.InsertedContent.Text), tooParallel+" warning a%20b.yaml 6 16 17 4\n")
	Equal(t, *budget.RelatedLocations[0].PhysicalLocation.ArtifactLocation.URI, "web.yaml")

	Files{"a b.yaml": "# moved\n" + faultyJob}.Write(t, ".")
	Equal(t, report()[0].PartialFingerprints, job.PartialFingerprints)
	Equal(t, len(job.PartialFingerprints), 2)
}
