//go:build integration

package conformance

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"sigs.k8s.io/yaml"

	"github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/internal/parallel"
)

var updateCount = flag.Int("updates", 300, "how many updates to generate")

// refusals are what the server says to an update under each kind of apply.
type refusals struct {
	// invalid marks an update of which one side is refused even alone.
	invalid                bool
	clientSide, serverSide string
}

func checkUpdates(t *testing.T, s *server) {
	g := generator{Rand: rand.New(rand.NewPCG(*seed, 1))}
	updates, files := make([]update, *updateCount), clitest.Files{}
	name := func(i int) string { return fmt.Sprintf("%d/alone/object.yaml", i) }
	for i := range updates {
		updates[i] = g.update(fmt.Sprint("u", i))
		files["before/"+name(i)] = updates[i].before.text
		files[name(i)] = updates[i].after.text
	}
	s.send(t, http.MethodPost, "/api/v1/namespaces", "metadata: {name: client-side}")
	s.send(t, http.MethodPost, "/api/v1/namespaces", "metadata: {name: server-side}")
	answers, err := parallel.Map(context.TODO(), updates, s.applyBothWays)
	clitest.Must(t, err)

	said := clitest.Command{Files: files}.Check(t, "--base=before", "--kubernetes-version="+s.version).Rejections()
	judged, refused := 0, 0
	for i, answer := range answers {
		if answer.invalid {
			continue
		}
		judged++
		// The kind of apply is unknown, so an update is refused only if both refuse it.
		certain := answer.clientSide != "" && answer.serverSide != ""
		if certain {
			refused++
		}
		if certain != (said[name(i)] != "") {
			t.Errorf("client-side: %.200q\nserver-side: %.200q\nwe say %q\n%s---\n%s", answer.clientSide, answer.serverSide, said[name(i)], updates[i].before.text, updates[i].after.text)
		}
	}
	t.Logf("Kubernetes %s refused %d of %d updates", s.version, refused, judged)
	if 5*refused < judged || 5*refused > 4*judged || 2*judged < len(updates) {
		t.Error("that tests one side too little")
	}
}

func (s *server) applyBothWays(u update) (r refusals, err error) {
	first, firstErr := s.dryRun(u.before)
	second, secondErr := s.dryRun(u.after)
	if err := errors.Join(firstErr, secondErr); err != nil || first != "" || second != "" {
		return refusals{invalid: true}, err
	}
	r.clientSide, firstErr = s.applyClientSide(u)
	r.serverSide, secondErr = s.applyServerSide(u)
	return r, errors.Join(firstErr, secondErr)
}

func (s *server) applyServerSide(u update) (refusal string, err error) {
	apply := func(o object) (string, error) {
		path := o.collection("server-side") + "/" + o.name + "?fieldManager=test&force=true"
		return refusalOf(s.callWith(string(types.ApplyPatchType), http.MethodPatch, path, o.text))
	}
	if refusal, err := apply(u.before); err != nil || refusal != "" {
		return "", cmp.Or(err, errors.New(refusal))
	}
	return apply(u.after)
}

var typesByKind = map[string]any{
	"Deployment": appsv1.Deployment{}, "DaemonSet": appsv1.DaemonSet{}, "ReplicaSet": appsv1.ReplicaSet{}, "StatefulSet": appsv1.StatefulSet{},
	"Job": batchv1.Job{}, "CronJob": batchv1.CronJob{}, "ResourceQuota": corev1.ResourceQuota{},
}

// applyClientSide sends the patch that kubectl works out from both manifests and the live object.
func (s *server) applyClientSide(u update) (refusal string, err error) {
	before, beforeErr := yaml.YAMLToJSON([]byte(u.before.text))
	after, afterErr := yaml.YAMLToJSON([]byte(u.after.text))
	schema, schemaErr := strategicpatch.NewPatchMetaFromStruct(typesByKind[u.after.kind])
	path := u.before.collection("client-side")
	status, live, err := s.call(http.MethodPost, path, string(before))
	if err := errors.Join(beforeErr, afterErr, schemaErr, err); err != nil || status != http.StatusCreated {
		return "", cmp.Or(err, errors.New(string(live)))
	}
	patch, err := strategicpatch.CreateThreeWayMergePatch(before, after, live, schema, true)
	if err != nil {
		return "", err
	}
	return refusalOf(s.callWith(string(types.StrategicMergePatchType), http.MethodPatch, path+"/"+u.after.name, string(patch)))
}
