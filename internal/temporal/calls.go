package temporal

import (
	"context"
	"errors"
	"strings"
	"time"

	enumspb "go.temporal.io/api/enums/v1"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"
)

const (
	// callTimeout bounds one update or query, which hangs while no worker takes it.
	callTimeout = 20 * time.Second
	// longestSilence is the longest pause between heartbeats, and between tries.
	longestSilence = 5 * time.Second
)

var (
	errClosed  = errors.New("it has ended")
	errMovedOn = errors.New("its workflow has continued as new")
)

// isGone reports that there is no open workflow to talk to.
func isGone(err error) bool {
	return errors.Is(err, errClosed) || errors.As(err, new(*serviceerror.NotFound))
}

// isTimeout reports that no worker took a call.
func isTimeout(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) || errors.As(err, new(*serviceerror.DeadlineExceeded)) || isUnserved(err)
}

// isUnserved reports that the server has seen no worker for some time.
func isUnserved(err error) bool { return errors.As(err, new(*serviceerror.FailedPrecondition)) }

// isStarting reports that a workflow has yet to take its order, and its queries.
func isStarting(err error) bool {
	failed, ok := errors.AsType[*serviceerror.QueryFailed](err)
	return ok && strings.Contains(failed.Message, "unknown queryType") || errors.As(err, new(*serviceerror.WorkflowNotReady))
}

// isPassing reports a fault of the server, the network or a worker, which may mend.
func isPassing(err error) bool {
	_, fromServer := errors.AsType[serviceError](err)
	return isTimeout(err) || fromServer && !errors.As(err, new(*serviceerror.PermissionDenied)) && !errors.As(err, new(*serviceerror.NamespaceNotFound))
}

type serviceError interface {
	error
	serviceerror.ServiceError
}

// update makes up an id if it is given none. Tries that share one count once.
func update[T any](ctx context.Context, c client.Client, run, name, id string, arg any) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	var result sealed[T]
	handle, err := c.UpdateWorkflow(ctx, client.UpdateWorkflowOptions{
		WorkflowID: run, UpdateName: name, UpdateID: id, Args: []any{arg}, WaitForStage: client.WorkflowUpdateStageCompleted,
	})
	if err == nil {
		err = handle.Get(ctx, &result)
	}
	if isGone(err) && isOpen(ctx, c, run) {
		err = errMovedOn
	}
	return result.value, err
}

func describe(ctx context.Context, c client.Client, run string) (*workflowservice.DescribeWorkflowExecutionResponse, error) {
	described, err := c.DescribeWorkflow(ctx, run, "")
	if err != nil {
		return nil, err
	}
	return described.RawResponse, nil
}

// isOpen errs on the side of trying again.
func isOpen(ctx context.Context, c client.Client, run string) bool {
	described, err := describe(ctx, c, run)
	status := described.GetWorkflowExecutionInfo().GetStatus()
	return err != nil && !isGone(err) || status == enumspb.WORKFLOW_EXECUTION_STATUS_RUNNING || status == enumspb.WORKFLOW_EXECUTION_STATUS_CONTINUED_AS_NEW
}

// query asks an open workflow.
func query[T any](ctx context.Context, c client.Client, run, name string, arg any) (T, error) {
	result, err := queryUnless[T](ctx, c, enumspb.QUERY_REJECT_CONDITION_NOT_OPEN, run, name, arg)
	if isGone(err) && isOpen(ctx, c, run) {
		err = errMovedOn
	}
	return result.value, err
}

func queryUnless[T any](ctx context.Context, c client.Client, reject enumspb.QueryRejectCondition, run, name string, arg any) (result sealed[T], err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	for {
		response, err := c.QueryWorkflowWithOptions(ctx, &client.QueryWorkflowWithOptionsRequest{
			WorkflowID: run, QueryType: name, Args: []any{arg}, QueryRejectCondition: reject,
		})
		switch {
		case err != nil:
			return result, err
		case response.QueryRejected == nil:
			return result, response.QueryResult.Get(&result)
		case response.QueryRejected.GetStatus() != enumspb.WORKFLOW_EXECUTION_STATUS_CONTINUED_AS_NEW:
			return result, errClosed
		}
	}
}

func sleep(ctx context.Context, length time.Duration) {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
}
