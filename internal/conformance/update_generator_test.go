//go:build integration

package conformance

import (
	"fmt"
	"regexp"
	"strings"
)

// A shape is a spec in which <A|B|C> stands for a choice. The first is the usual one, and an empty one leaves a field out.
type shape struct{ apiVersion, kind, spec string }

const (
	selectorShape = `selector: {matchLabels: {app: a, <|tier: b|empty: "">}, <|matchExpressions: []|matchExpressions: [{key: app, operator: Exists}]>},
template: {metadata: {labels: {app: a, tier: b, empty: "", <|more: c>}}, spec: {containers: [{name: a, image: <a|b>}]}}`

	claimShape = `<|apiVersion: v1, kind: PersistentVolumeClaim>, metadata: {name: <data|logs>, <|labels: {}|labels: {a: b}|creationTimestamp: null>}, <|status: {}|status: {phase: Pending}>,
spec: {accessModes: [<ReadWriteOnce|ReadWriteOncePod>], <|volumeMode: Filesystem|volumeMode: Block>, <|storageClassName: ""|storageClassName: fast|storageClassName: null>,
resources: {requests: {storage: <1Gi|1024Mi|1073741824|1G>}, <|limits: {}>}}`

	containerShape = `name: a, image: <"a:1"|a|"a:latest"|"host:5000/a">, <|imagePullPolicy: Always|imagePullPolicy: IfNotPresent|imagePullPolicy: "">,
<|args: []|args: [a]|args: [a, b]>, <|env: [{name: A}]|env: [{name: A, value: ""}]|env: [{name: A, value: "1"}]>, <|securityContext: {}|securityContext: {privileged: false}>,
<|resources: {}|resources: {limits: {cpu: 1}}|resources: {limits: {cpu: 1000m}}|resources: {limits: {cpu: 1}, requests: {cpu: 1}}>, <|terminationMessagePolicy: File|tty: false|tty: true>,
ports: [{containerPort: 80, <|protocol: TCP|hostPort: 0|name: http>}], livenessProbe: {httpGet: {port: <80|81>, <|path: /|scheme: HTTP|path: /up>}, <|periodSeconds: 10|periodSeconds: 0|periodSeconds: 5>}`

	podShape = `restartPolicy: <Never|OnFailure>, containers: [{` + containerShape + `}], <|dnsPolicy: ClusterFirst|dnsPolicy: Default>, <|securityContext: {}|securityContext: {runAsUser: 0}>,
<|terminationGracePeriodSeconds: 30|terminationGracePeriodSeconds: 0>, <|enableServiceLinks: true|hostNetwork: false|hostnameOverride: a>, <|serviceAccountName: a|serviceAccountName: b>, <|serviceAccount: a|serviceAccount: b>,
<|nodeSelector: {}|nodeSelector: {a: b}>, <|tolerations: [{key: a}]|tolerations: [{key: a, operator: Equal}]>, <|affinity: {}|affinity: {nodeAffinity: {}}|affinity: {podAffinity: {}}>,
volumes: [{name: a, <|emptyDir: {}|emptyDir: {sizeLimit: 1Gi}|emptyDir: {sizeLimit: 1024Mi}>}, {name: b, secret: {secretName: b, <|defaultMode: 0644|defaultMode: 256|optional: false>}}]`

	countsShape = `<|completions: 1|completions: 4|completions: 6>, <|parallelism: 1|parallelism: 4|parallelism: 6>`
	jobPod      = `template: {spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}`
)

var shapes = []shape{
	{apiVersion: "apps/v1", kind: "Deployment", spec: selectorShape + `, <|replicas: 3>,
<|strategy: {type: Recreate}|strategy: {type: RollingUpdate}|strategy: {rollingUpdate: {maxSurge: 1}}>`},
	{apiVersion: "apps/v1", kind: "DaemonSet", spec: selectorShape + `, <|updateStrategy: {type: OnDelete}>`},
	{apiVersion: "apps/v1", kind: "ReplicaSet", spec: selectorShape},
	{apiVersion: "apps/v1", kind: "StatefulSet", spec: selectorShape + `, <|serviceName: a|serviceName: "">, <|podManagementPolicy: OrderedReady|podManagementPolicy: Parallel>,
<|updateStrategy: {}|updateStrategy: {type: OnDelete}|updateStrategy: {type: RollingUpdate}|updateStrategy: {rollingUpdate: {partition: 1}}>`},
	{apiVersion: "apps/v1", kind: "StatefulSet", spec: selector + ", " + template("Always") + ", volumeClaimTemplates: [{" + claimShape + "}]"},
	{apiVersion: "batch/v1", kind: "Job", spec: "template: {spec: {" + podShape + "}}"},
	{apiVersion: "batch/v1", kind: "Job", spec: `<suspend: true|>, template: {<|metadata: {labels: {a: b}}|metadata: {annotations: {a: b}}|metadata: {creationTimestamp: null}>, spec: {` + podShape + "}}"},
	{apiVersion: "batch/v1", kind: "Job", spec: jobPod + ", " + countsShape + ", <|completionMode: Indexed|completionMode: NonIndexed>"},
	{apiVersion: "batch/v1", kind: "Job", spec: jobPod + ", " + countsShape + `, completionMode: Indexed, <|backoffLimit: 2>, <|backoffLimitPerIndex: 0|backoffLimitPerIndex: 1>,
<|successPolicy: {rules: [{succeededCount: 1}]}>, <|managedBy: example.com/queue>, podFailurePolicy: {rules: [{action: <Ignore|Count>, onPodConditions: [{type: DisruptionTarget, <|status: "True"|status: "False">}]}]}`},
	{apiVersion: "batch/v1", kind: "CronJob", spec: `schedule: "0 * * * *", jobTemplate: {spec: {` + jobPod + ", " + countsShape + "}}"},
	{apiVersion: "v1", kind: "ResourceQuota", spec: `hard: {pods: <1|2>}, <|scopes: []|scopes: [BestEffort]|scopes: [BestEffort, Terminating]|scopes: [Terminating, BestEffort]>`},
}

var (
	choice = regexp.MustCompile(`<[^>]*>`)
	// gap is the commas that a field which is left out leaves behind.
	gap = regexp.MustCompile(`([{,])[\s,]*,`)
)

// update is one object before and after a change.
type update struct{ before, after object }

// update draws an object, and then one or two of its choices again.
func (g generator) update(name string) update {
	s := shapes[g.IntN(len(shapes))]
	choices := choice.FindAllString(s.spec, -1)
	options := func(i int) []string { return strings.Split(strings.Trim(choices[i], "<>"), "|") }
	chosen := make([]string, len(choices))
	for i := range chosen {
		chosen[i] = options(i)[0]
		if g.chance(50) {
			chosen[i] = g.pick(options(i)...)
		}
	}
	before := s.fill(name, chosen)
	for range 1 + g.IntN(2) {
		i := g.IntN(len(chosen))
		for was := chosen[i]; chosen[i] == was; {
			chosen[i] = g.pick(options(i)...)
		}
	}
	return update{before: before, after: s.fill(name, chosen)}
}

func (s shape) fill(name string, chosen []string) object {
	next := -1
	spec := choice.ReplaceAllStringFunc("{"+s.spec+"}", func(string) string {
		next++
		return chosen[next]
	})
	spec = strings.ReplaceAll(gap.ReplaceAllString(spec, "$1"), "\n", "\n  ")
	return object{apiVersion: s.apiVersion, kind: s.kind, name: name, text: fmt.Sprintf("apiVersion: %s\nkind: %s\nmetadata: {name: %s}\nspec: %s\n", s.apiVersion, s.kind, name, spec)}
}
