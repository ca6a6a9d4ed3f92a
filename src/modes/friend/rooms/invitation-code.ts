import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import type { Result } from '../../../lib/result.ts';
import { makeEnvelope, parseEnvelope, type LinkError } from '../../../links/envelope.ts';
import { publicKeyOf } from '../../../room/keys.ts';
import { HashSchema } from '../../../rules/basic-schemas.ts';
import type { Invitation } from '../../friend-settings.ts';

export const makeInvitationCode = ({ privateKey }: Invitation): string =>
  makeEnvelope('room', hexToBytes(publicKeyOf(privateKey)));

/** Gives the sender's public key. */
export const parseInvitationCode = (code: string): Result<string, LinkError> =>
  parseEnvelope('room', code, (body) => v.parse(HashSchema, bytesToHex(body)));
