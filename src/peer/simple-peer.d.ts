// The bundled build, which unlike the package's main entry needs no shims for Node.
declare module 'simple-peer/simplepeer.min.js' {
  import Peer from 'simple-peer';
  export default Peer;
}
