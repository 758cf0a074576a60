import { ApiError, type ErrorCode, type FieldError } from '../errors';

/** A batch that is not atomic, and of which some entries were refused. The reply has the others under `data`. */
export class BatchError extends ApiError {
  constructor(
    code: ErrorCode,
    text: string,
    errors: FieldError[],
    private readonly done: unknown[],
  ) {
    super(code, text, errors);
  }

  override toJSON() {
    return { ...super.toJSON(), data: this.done };
  }
}
