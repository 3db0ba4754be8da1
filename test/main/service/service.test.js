import { Service } from '@main/service/service';
import { expect, test, vi } from 'vitest';

const save = (id) => ({ id, method: 'files.saveText', params: { name: 'a.txt', text: 'AS' } });

test.each([
  [null, 'The request is malformed.'],
  [{ ...save('1'), method: 'files.remove' }, 'There is no method called "files.remove".'],
  [{ ...save('1'), method: 'constructor' }, 'There is no method called "constructor".'],
  [{ ...save('1'), params: { name: 7, text: '' } }, expect.stringMatching(/^In name: /)],
])('%j is answered with a message', async (request, message) => {
  expect(await new Service({}).request(request)).toMatchObject({
    ok: false,
    failure: { kind: 'input', message },
  });
});

test.each([
  ['cancelled', (service) => service.cancel('1')],
  ['left by its page', (_service, page) => page.abort()],
  ['overtaken by closing', (service) => service.close()],
])('a request that is %s does not run', async (_how, stop) => {
  const saveFile = vi.fn();
  const service = new Service({ saveFile });
  const page = new AbortController();
  const outcome = service.request(save('1'), page.signal);
  stop(service, page);
  expect(await outcome).toEqual({ ok: false, failure: { kind: 'undecided', message: 'Cancelled.' } });
  expect(saveFile).not.toHaveBeenCalled();
});
